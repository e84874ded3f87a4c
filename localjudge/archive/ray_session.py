"""Starts or joins Ray without the outside requests that it makes by default."""

import logging
import os
import secrets
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

from localjudge.errors import InputError, MissingExtraError

LOCAL = "local"
NO_REPORTS = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_DATA_USAGE_DISABLED": "1"}
# Despite its name, this holds on any system: a new Ray stays on loopback, and a driver takes its address from the
# node that it joins. Without it, both learn their address by connecting to 8.8.8.8.
NO_ADDRESS_PROBE = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
QUIET: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}


@contextmanager
def ray_session(address: str, least_cpus: int = 1) -> Iterator[Any]:
    """Gives the `ray` module. Ray reads its environment on import, so nothing may import it earlier."""
    os.environ.update(NO_REPORTS | NO_ADDRESS_PROBE)
    os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")  # Ray Data sets off a harmless error line in Ray's core
    if address == LOCAL:
        # Other users of this machine can reach loopback too.
        os.environ.update(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=secrets.token_hex(32))
    try:
        import ray
        import ray.data
    except ImportError:
        raise MissingExtraError("--ray", "ray") from None

    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True))
        stack.callback(ray.shutdown)
        try:
            if address == LOCAL:
                _start(ray, folder, least_cpus)
            else:
                ray.init(address, **QUIET)
        except Exception as error:  # Ray raises a bare Exception when it is too slow to start
            raise InputError(f"--ray {address}: {error}") from None
        _quieten(ray.data.DataContext.get_current())
        yield ray


def _start(ray: Any, folder: str, least_cpus: int) -> None:
    # Even with the dashboard and usage reports off, Ray starts a dashboard process that asks the metadata services
    # of three clouds where it runs. No option prevents that, and nothing here needs the process.
    with mock.patch.object(ray._private.node.Node, "start_api_server"):
        ray.init(
            LOCAL,
            num_cpus=max(least_cpus, ray._private.utils.get_num_cpus()),
            resources={"TPU": 0},  # looking for TPUs can ask Google's metadata service
            include_dashboard=False,
            _temp_dir=folder,  # private, since rows that do not fit in memory are spilled there
            **QUIET,
        )


def _quieten(context: Any) -> None:
    context.enable_progress_bars = False
    context.print_on_execution_start = False
    context.issue_detectors_config.detectors = []  # they ask the dashboard about slow tasks
    warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")  # nothing else bounds the retries
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
