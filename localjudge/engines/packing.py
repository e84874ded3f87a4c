"""Keeps int8 weights on disk in oneDNN's layout for this CPU, since laying them out is far slower than reading them."""

import ctypes
import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakValueDictionary

import torch
from safetensors.torch import load_file
from torch import Tensor

from localjudge.engines.int8_products import Product

NAME_DIGITS, TELLING_BYTES = 16, 1 << 18
_ALIKE = WeakValueDictionary[tuple[int, int, Product], Tensor]()  # weights in use, of each shape


def packed(files: Sequence[Path], rows: int, columns: int, product: Product) -> Tensor:
    """The files' values, one below the other."""
    if (alike := _ALIKE.get(kind := (rows, columns, product))) is None:
        return _ALIKE.setdefault(kind, _pack(files, product))
    weights = alike.clone()  # the only way to a tensor in that layout
    kept = files[0].with_suffix(f".{_layout(alike)}")
    with suppress(OSError), kept.open("rb") as stream:
        if stream.readinto(memory := _memory(weights)) == len(memory):
            return weights
    weights = _pack(files, product)
    with suppress(OSError), TemporaryDirectory(dir=kept.parent) as folder:  # a full disk only slows the next start
        for other in kept.parent.glob(f"{kept.stem}.{'[0-9a-f]' * NAME_DIGITS}"):  # from another CPU or torch
            other.unlink(missing_ok=True)
        with (draft := Path(folder, kept.name)).open("wb") as written:
            written.write(_memory(weights))
            written.flush()
            os.fsync(written.fileno())
        draft.replace(kept)
    return weights


def _layout(weights: Tensor) -> str:
    """Named by where it puts known weights. oneDNN's own description of a layout differs from run to run."""
    memory = _memory(weights)
    return hashlib.sha256(bytes(memory[:TELLING_BYTES]) + bytes(memory[-TELLING_BYTES:])).hexdigest()[:NAME_DIGITS]


def _pack(files: Sequence[Path], product: Product) -> Tensor:
    return product.lay_out(torch.cat([load_file(file)["values"] for file in files]))


def _memory(weights: Tensor) -> memoryview:
    bytes_type = ctypes.c_char * torch.ops.mkldnn._nbytes(weights)
    return memoryview(bytes_type.from_address(torch.ops.mkldnn.data_ptr(weights)))
