"""What `check` says first on a GPU machine: the driver, the memory, and what vLLM would fetch or compile."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, version

from localjudge.models.choice import Choice
from localjudge.models.lineup import Lineup
from localjudge.settings import Settings

LEAST_DRIVER = {"12": 525, "13": 580}  # by CUDA's major version
FLASHINFER_KERNELS = ("flashinfer-cubin", "flashinfer-jit-cache")
HOPPER, BLACKWELL = 9, 10  # compute capabilities; on 10.x, FlashInfer is vLLM's first choice for attention
GET_KERNELS = "With a network, run: vllm download-kernels"


def gpu_preflight(settings: Settings) -> Iterator[str]:
    """Gives each line as it is found, so that the driver is reported even where no judge can be chosen."""
    if settings.server_url or not shutil.which("nvidia-smi"):
        return
    import torch

    driver = _driver()
    yield f"Driver: {driver or 'nvidia-smi does not answer'}; torch's CUDA: {torch.version.cuda or 'none'}"
    if not torch.cuda.is_available():
        yield f"Problem: torch sees no GPU, so the judge runs on the CPU. {_remedy(driver, torch.version.cuda)}"
        return
    card, cards = torch.cuda.get_device_properties(0), torch.cuda.device_count()
    free_gb = torch.cuda.mem_get_info()[0] / 1e9
    yield f"GPU: {card.name} (1 of {cards}), compute capability {card.major}.{card.minor}"
    yield f"Memory: {free_gb:.1f} of {card.total_memory / 1e9:.1f} GB free"
    choice = Lineup(settings).choice
    yield from _room(choice, free_gb, cards)
    if choice.engine == "vllm":
        yield f"vLLM: {_version('vllm')}, with usage reports and kernel downloads off"
        yield _triton()
        if card.major >= HOPPER:
            yield _flashinfer(is_needed=card.major == BLACKWELL)


def _driver() -> str | None:
    query = ["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"]
    try:
        return subprocess.run(query, capture_output=True, text=True, timeout=30, check=True).stdout.split()[0]
    except (OSError, subprocess.SubprocessError, IndexError):
        return None


def _remedy(driver: str | None, cuda: str | None) -> str:
    if not cuda:
        return "Install a CUDA build of torch."
    if not driver:
        return "Install or reload the NVIDIA driver."
    least, major = LEAST_DRIVER.get(cuda.partition(".")[0], 0), driver.partition(".")[0]
    if major.isdigit() and int(major) < least:
        return f"CUDA {cuda} needs driver {least} or later."
    return "Check CUDA_VISIBLE_DEVICES, and that a container is given the GPU."


def _room(choice: Choice, free_gb: float, cards: int) -> Iterator[str]:
    spec = choice.spec
    if spec.memory_gb and spec.memory_gb > free_gb:
        yield f"Problem: {spec.hub_id} needs about {spec.memory_gb:g} GB. Free the GPU, or choose a smaller --model."
    if choice.engine == "vllm" and (wanted := spec.vllm.get("tensor_parallel_size", 1)) > cards:
        yield f"Problem: {spec.hub_id} needs {wanted} GPUs. Choose a smaller --model."


def _triton() -> str:
    from localjudge.engines.triton_trial import lacking_for_triton

    if lacking := lacking_for_triton():
        return f"Problem: vLLM compiles Triton kernels at its first start. Install {' and '.join(lacking)}."
    return "Triton: compiles kernels at the first start, with no network; a C compiler and Python's headers are here"


def _flashinfer(is_needed: bool) -> str:
    wanted = _version("flashinfer-python")
    installed = {name: _version(name) for name in FLASHINFER_KERNELS}
    if stale := [f"{name} {found}" for name, found in installed.items() if found not in (None, wanted)]:
        return f"Problem: flashinfer-python {wanted} does not go with {' and '.join(stale)}. {GET_KERNELS}"
    missing = " and ".join(name for name, found in installed.items() if not found)
    if not missing:
        return "FlashInfer: its precompiled kernels are installed"
    if _has_nvcc() and shutil.which("ninja"):
        return f"FlashInfer: lacks {missing}, so nvcc compiles any kernel that it needs, which takes minutes"
    if is_needed:
        return f"Problem: this GPU needs FlashInfer, which lacks {missing}, and nvcc or ninja. {GET_KERNELS}"
    return f"FlashInfer: lacks {missing}; on this GPU, attention uses vLLM's own kernels"


def _has_nvcc() -> bool:
    """Looks where FlashInfer does."""
    if home := os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH"):
        return bool(shutil.which(f"{home}/bin/nvcc"))
    return bool(shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc"))


def _version(distribution: str) -> str | None:
    """Without a build's suffix, such as +cu130."""
    try:
        return version(distribution).partition("+")[0]
    except PackageNotFoundError:
        return None
