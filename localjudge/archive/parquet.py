"""Reads a Parquet file a piece at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet

from localjudge.archive.files import name_of, open_seekable
from localjudge.errors import InputError

ROWS_AT_ONCE = 1024


def parquet_rows(path: Path) -> Iterator[dict[str, Any]]:
    for columns in parquet_columns(path):
        yield from (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def parquet_columns(path: Path) -> Iterator[dict[str, list[Any]]]:
    with open_seekable(path) as stream:
        try:
            file = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            for batch in file.iter_batches(ROWS_AT_ONCE, use_threads=False):
                yield dict(zip(batch.schema.names, map(_values, batch.columns), strict=True))
        except (pyarrow.ArrowException, ValueError, OverflowError) as error:
            raise InputError(f"{name_of(path)} cannot be read as Parquet: {error}") from None


def _values(column: Any) -> Any:
    if getattr(column.type, "unit", None) == "ns":  # finer than Python's datetime
        column = column.cast(pyarrow.string())
    if column.type == pyarrow.string() or (
        column.type in (pyarrow.float64(), pyarrow.bool_()) and not column.null_count
    ):  # twice as fast
        return column.to_numpy(zero_copy_only=False).tolist()
    return column.to_pylist(maps_as_pydicts="lossy")
