"""Writes results as JSONL, CSV or Parquet.

CSV and Parquet have a column for each field of `Result`, with `parts`, `statements`, `reverse_questions` and `meta` as
JSON text. In CSV an empty cell is null, and an apostrophe goes before text that a spreadsheet could run as a formula,
that is empty, or that starts with an apostrophe itself.
"""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO, Any

import msgspec

from localjudge.errors import InputError
from localjudge.records import Result

Write = Callable[[Sequence[Result]], None]
Writer = Callable[[IO[bytes]], AbstractContextManager[Write]]

FIELDS = Result.__struct_fields__
NUMBERS = ("coverage", "focus", "similarity")
FLAGS = ("any_missing", "passed", "skipped", "id_supplied")
NESTED = ("parts", "statements", "reverse_questions", "meta")
FORMULA_STARTS = "=+-@＝＋－＠"
ROW_GROUP_BYTES = 16_000_000

_encoder = msgspec.json.Encoder()


@contextmanager
def write_jsonl(stream: IO[bytes]) -> Iterator[Write]:
    def write(results: Sequence[Result]) -> None:
        stream.write(_encoder.encode_lines(results))
        stream.flush()

    yield write


@contextmanager
def write_csv(stream: IO[bytes]) -> Iterator[Write]:
    def write_rows(rows: Iterable[Iterable[str]]) -> None:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        stream.write(text.getvalue().encode())

    write_rows([FIELDS])
    yield lambda results: write_rows(map(_cell, _flattened(result).values()) for result in results)


@contextmanager
def write_parquet(stream: IO[bytes]) -> Iterator[Write]:
    import pyarrow.parquet

    types = dict.fromkeys(NUMBERS, "double") | dict.fromkeys(FLAGS, "bool")
    schema = pyarrow.schema([(name, types.get(name, "string")) for name in FIELDS])
    group: list[Any] = []
    group_bytes = 0

    def flush() -> None:
        nonlocal group_bytes
        if group:
            file.write_table(pyarrow.Table.from_batches(group))
        group.clear()
        group_bytes = 0

    def write(results: Sequence[Result]) -> None:
        nonlocal group_bytes
        group.append(pyarrow.RecordBatch.from_pylist([_flattened(result) for result in results], schema))
        group_bytes += group[-1].nbytes
        if group_bytes >= ROW_GROUP_BYTES:
            flush()

    with pyarrow.parquet.ParquetWriter(stream, schema, compression="zstd") as file:
        yield write
        flush()


WRITERS: dict[str, Writer] = {
    ".jsonl": write_jsonl,
    ".ndjson": write_jsonl,
    ".csv": write_csv,
    ".parquet": write_parquet,
}


def writer_for(path: Path) -> Writer:
    if path.suffix.lower() not in WRITERS:
        raise InputError(f"{path}: the name of the output must end in .jsonl, .csv or .parquet.")
    return WRITERS[path.suffix.lower()]


def _flattened(result: Result) -> dict[str, Any]:
    row = msgspec.structs.asdict(result)
    for name in NESTED:
        if row[name] is not None:
            row[name] = _encoder.encode(row[name]).decode()
    return row


def _cell(value: str | float | bool | None) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return str(value).lower()
    # Spreadsheets look past leading blanks and control characters for a formula.
    if not value or value[0] in FORMULA_STARTS + "' " or not value[0].isprintable():
        return "'" + value
    return value
