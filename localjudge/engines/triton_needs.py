"""Whether Triton can compile kernels on this machine."""

import logging
import os
import shutil
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import torch

log = logging.getLogger(__name__)

LEAST_CAPABILITY = 8, 0


def lacking_for_triton() -> list[str]:
    compilers = [os.environ["CC"]] if os.environ.get("CC") else ["gcc", "clang"]
    needs = {
        f"a C compiler ({' or '.join(compilers)})": any(map(shutil.which, compilers)),
        "Python's headers (python3-dev)": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    return [name for name, found in needs.items() if not found]


def triton_runs_on(device: torch.device) -> bool:
    """Where it does not, torch's own operations do the work, more slowly."""
    if device.type != "cuda" or torch.cuda.get_device_capability(device) < LEAST_CAPABILITY or not find_spec("triton"):
        return False
    if lacking := lacking_for_triton():
        log.info("The judge would run faster with %s", " and ".join(lacking))
        return False
    try:
        from triton.runtime import driver

        driver.active.get_current_target()  # compiles a module, keeps it in Triton's cache and links it to the driver
    except Exception as error:
        log.info("The judge would run faster with Triton, which fails here: %s", str(error).partition("\n")[0])
        return False
    return True
