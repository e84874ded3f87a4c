"""Keeps rows in a temporary file, so that any can be quoted later without holding all in memory."""

import os
import tempfile
import weakref
from array import array
from collections.abc import Iterable

import msgspec

from localjudge.archive.result_reading import Outline, decode_result
from localjudge.records import Result

_encoder = msgspec.json.Encoder()


class Shelf:
    """Rows come back without `meta`, which can hold whole documents."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._offsets = array("q", [0])
        weakref.finalize(self, self._file.close)

    def extend(self, results: Iterable[Outline | Result]) -> None:
        start = self._file.seek(0, os.SEEK_END)
        buffer = bytearray()
        for result in results:
            _encoder.encode_into(msgspec.structs.replace(result, meta={}), buffer, -1)
            self._offsets.append(start + len(buffer))
        self._file.write(buffer)

    def __getitem__(self, row: int) -> Result:
        self._file.seek(self._offsets[row])
        return decode_result(self._file.read(self._offsets[row + 1] - self._offsets[row]))
