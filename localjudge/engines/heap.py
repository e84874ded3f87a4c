"""Tells glibc when freed memory is worth keeping. Other C libraries are left alone."""

import ctypes
import platform

M_TOP_PAD, M_MMAP_THRESHOLD, M_ARENA_MAX = -2, -3, -8  # from malloc.h
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_freed_memory() -> None:
    """Otherwise each layer's activations go back to the system, and the next one faults them in again."""
    if _GLIBC:
        _GLIBC.mallopt(M_TOP_PAD, 128 << 20)
        _GLIBC.mallopt(M_MMAP_THRESHOLD, 20 << 20)  # above a pass's activations, below a full batch's keys
        _GLIBC.mallopt(M_ARENA_MAX, 1)  # other threads' arenas would still hand it back


def return_freed_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
