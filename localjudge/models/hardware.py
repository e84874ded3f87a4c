"""What this machine offers. torch is imported only where there may be a GPU."""

import platform
import shutil
from functools import cache
from importlib.util import find_spec
from typing import Literal, NamedTuple


class Hardware(NamedTuple):
    device: Literal["cpu", "cuda", "mps"] = "cpu"
    gpu_memory_gb: float = 0
    has_bfloat16: bool = False
    has_vllm: bool = False
    has_int8: bool = False  # oneDNN's int8 products need x86


@cache
def hardware() -> Hardware:
    found = Hardware(has_vllm=find_spec("vllm") is not None, has_int8=platform.machine().lower() in ("x86_64", "amd64"))
    if not shutil.which("nvidia-smi") and (platform.system(), platform.machine()) != ("Darwin", "arm64"):
        return found
    import torch

    if torch.cuda.is_available():
        card = torch.cuda.get_device_properties(0)
        return found._replace(device="cuda", gpu_memory_gb=card.total_memory / 1e9, has_bfloat16=card.major >= 8)
    return found._replace(device="mps") if torch.backends.mps.is_available() else found
