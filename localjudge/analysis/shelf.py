"""Keeps rows in a temporary file, so that any can be quoted later without holding all in memory."""

import os
import tempfile
import weakref
from array import array
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import msgspec

from localjudge.archive.result_reading import Outline, decode_result
from localjudge.records import Result

BUFFER_BYTES = 16_000_000

_encoder = msgspec.json.Encoder()


class Shelf:
    """Rows come back without `meta`, which can hold whole documents."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._offsets = array("q", [0])
        self._buffer = bytearray()
        self._writer = ThreadPoolExecutor(1)  # the disk takes as long as the encoding
        self._writing = self._writer.submit(int)
        weakref.finalize(self, self._file.close)

    def extend(self, results: Iterable[Outline | Result]) -> None:
        start = self._offsets[-1] - len(self._buffer)
        for result in results:
            _encoder.encode_into(msgspec.structs.replace(result, meta={}), self._buffer, -1)
            self._offsets.append(start + len(self._buffer))
        if len(self._buffer) >= BUFFER_BYTES:
            self._writing.result()
            self._writing, self._buffer = self._writer.submit(self._append, self._buffer), bytearray()

    def __getitem__(self, row: int) -> Result:
        self._writing.result()
        start, end = self._offsets[row : row + 2]
        if (within := start - (self._offsets[-1] - len(self._buffer))) >= 0:
            return decode_result(bytes(self._buffer[within : within + end - start]))
        self._file.seek(start)
        return decode_result(self._file.read(end - start))

    def _append(self, data: bytearray) -> int:
        self._file.seek(0, os.SEEK_END)
        return self._file.write(data)
