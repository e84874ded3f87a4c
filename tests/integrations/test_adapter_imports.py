import importlib
import os
import sys
from unittest import mock

import pytest
from deepeval.telemetry import telemetry_opt_out
from deepeval.utils import get_gather_timeout
from ragas._analytics import do_not_track

from localjudge.errors import MissingExtraError


def import_again(framework):
    name = f"localjudge.integrations.{framework}"
    importlib.reload(importlib.import_module(name))


@pytest.fixture(autouse=True)
def _own_environment():
    with mock.patch.dict(os.environ):
        yield
    do_not_track.cache_clear()


@pytest.mark.parametrize("framework", ["deepeval", "ragas"])
def test_a_missing_framework_names_its_extra(framework, monkeypatch):
    monkeypatch.setitem(sys.modules, framework, None)
    with pytest.raises(MissingExtraError, match=rf"pip install \"localjudge\[{framework}\]\""):
        import_again(framework)


def test_deepevals_telemetry_and_deadline_go_off_though_it_was_imported_first():
    del os.environ["DEEPEVAL_TELEMETRY_OPT_OUT"]
    os.environ.pop("DEEPEVAL_DISABLE_TIMEOUTS", None)
    assert not telemetry_opt_out() and get_gather_timeout()
    import_again("deepeval")
    assert telemetry_opt_out() and get_gather_timeout() is None


def test_a_users_own_deadline_stands():
    os.environ.pop("DEEPEVAL_DISABLE_TIMEOUTS", None)
    os.environ["DEEPEVAL_PER_TASK_TIMEOUT_SECONDS_OVERRIDE"] = "900"
    import_again("deepeval")
    assert get_gather_timeout() >= 900


def test_ragas_telemetry_goes_off_though_it_has_read_the_setting():
    del os.environ["RAGAS_DO_NOT_TRACK"]
    do_not_track.cache_clear()
    assert not do_not_track()
    import_again("ragas")
    assert do_not_track()
