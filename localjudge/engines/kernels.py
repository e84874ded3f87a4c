"""What the CPU's compiled loops share. Numba compiles them on first use, and keeps them on disk."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from threading import Lock, local
from typing import Any

import numba
import numpy as np
import torch
from numba.extending import overload
from torch import Tensor

f32 = np.float32
FAST_MATH = {"reassoc", "contract", "nsz", "arcp"}  # NaN and infinity keep their meaning
_ONE_AT_A_TIME = Lock()  # without OpenMP, numba ends the process if two threads run its loops at once
_THREAD = local()

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
step: Decorator = numba.njit(fastmath=FAST_MATH, error_model="numpy", forceinline=True)


def kernel(loop: Callable[..., None]) -> Callable[..., None]:
    """Takes contiguous tensors as arrays, and gives the loop the number of threads as its last argument."""
    compiled = numba.njit(loop, fastmath=FAST_MATH, error_model="numpy", parallel=True, cache=True, nogil=True)

    @wraps(loop)
    def call(*arguments: Any) -> None:
        threads = _share_threads(torch.get_num_threads())
        with _ONE_AT_A_TIME if numba.threading_layer() == "workqueue" else nullcontext():
            compiled(*map(_array, arguments), threads)

    return call


def _share_threads(threads: int) -> int:
    """On Linux, numba's loops run on torch's OpenMP threads. Left alone, it would set their number for both."""
    own = min(threads, int(numba.config.NUMBA_NUM_THREADS))
    if getattr(_THREAD, "threads", None) != own:
        numba.set_num_threads(own)
        _THREAD.threads = own
        if torch.get_num_threads() != threads:
            torch.set_num_threads(threads)
    return own


def _array(value: Any) -> Any:
    if isinstance(value, Tensor):
        return (value.view(torch.uint16) if value.dtype == torch.bfloat16 else value).numpy()
    return value


def _by_type(function: Callable[..., Any]) -> Decorator:
    """For what picks a function's body from its arguments' types."""
    decorator: Decorator = overload(function, jit_options={"forceinline": True}, strict=False)
    return decorator


def wide(value: Any) -> Any:
    """As float32. Numba has no bfloat16, so those are held as their bits."""


@_by_type(wide)
def _wide(value: Any) -> Any:
    return (lambda value: np.uint32(value << 16).view(f32)) if value == numba.uint16 else lambda value: value


def narrow(value: Any, array: Any) -> Any:
    """As an item of the array."""


@_by_type(narrow)
def _narrow(value: Any, array: Any) -> Any:
    if array.dtype == numba.uint16:
        return lambda value, array: np.uint32(f32(value).view(np.uint32) + 0x8000) >> 16
    return lambda value, array: value


@step
def exp(value: Any) -> Any:
    """Within 1e-4 from -80 to 80, and level beyond. Unlike the library's, it lets a loop be vectorised."""
    power = min(max(value, f32(-80)), f32(80)) * f32(1.442695)
    whole = np.floor(power)
    rest = power - whole
    fraction = f32(0.9999252) + rest * (f32(0.6958335) + rest * (f32(0.2260672) + rest * f32(0.0780245)))
    return fraction * np.int32((np.int32(whole) + 127) << 23).view(f32)
