"""Reads back what `results.py` writes."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from localjudge.archive.columns import plain_name
from localjudge.archive.files import find_files, format_of, name_of, open_bytes, open_csv
from localjudge.archive.results import WRITERS
from localjudge.errors import InputError
from localjudge.records import Failure, Result

ROWS_AT_ONCE = 64

Columns = Mapping[str, Sequence[Any]]


class Outline(Struct, frozen=True, gc=False):
    """A `Result` whose lists stay JSON text, since only the rows that are shown need them. No field may be absent:
    a renamed column would pass for a score that was not computed."""

    id: str
    question: str | None
    answer: str | None
    coverage: float | None
    any_missing: bool | None
    parts: tuple[Raw, ...] | None
    focus: float | None
    statements: Raw
    similarity: float | None
    reverse_questions: Raw
    passed: bool | None
    failure: Failure | None
    reason: str | None
    error: str | None
    skipped: bool
    judge: str
    id_supplied: bool
    meta: dict[str, Any]


_TYPES: dict[str, Any] = {field.name: field.type for field in msgspec.structs.fields(Outline)}
_decoders = {name: msgspec.json.Decoder(_TYPES[name]) for name in ("parts", "meta")}
_outline_decoder, _result_decoder = msgspec.json.Decoder(Outline), msgspec.json.Decoder(Result)


def read_outlines(paths: Iterable[str | Path]) -> Iterator[Outline]:
    """From files, folders, globs or standard input (`-`). A file of no known suffix is read as JSONL."""
    for path in find_files(paths, WRITERS):
        read = {".csv": _read_csv, ".parquet": _read_parquet}.get(format_of(path), _read_jsonl)
        row = 1
        try:
            for outline in read(path):
                yield outline
                row += 1
        except (ValueError, msgspec.DecodeError, csv.Error, RecursionError) as error:
            raise InputError(f"{name_of(path)}, row {row}, is not a result of `localjudge score`: {error}") from None


def read_results(paths: Iterable[str | Path]) -> Iterator[Result]:
    return map(decode_result, map(msgspec.json.encode, read_outlines(paths)))


def decode_result(text: bytes) -> Result:
    try:
        return _result_decoder.decode(text)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The result {text[:60].decode(errors='replace')}... is damaged: {error}") from None


def holds_results(path: Path) -> bool:
    try:
        return next(read_outlines([path]), None) is not None
    except InputError:
        return False


def _read_jsonl(path: Path) -> Iterator[Outline]:
    with open_bytes(path) as lines:
        for line in lines:
            if not line.isspace():
                yield _outline_decoder.decode(line.removeprefix(b"\xef\xbb\xbf"))


def _read_csv(path: Path) -> Iterator[Outline]:
    with open_csv(path) as text:
        rows = filter(any, csv.reader(text, strict=True))
        names = next(rows, [])
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            whole = next((number for number, cells in enumerate(batch) if len(cells) != len(names)), len(batch))
            cells = ([cell.removeprefix("'") if cell else None for cell in each] for each in zip(*batch[:whole], strict=True))
            yield from _from_columns(dict(zip(names, cells, strict=True))) if whole else ()
            if whole < len(batch):
                raise ValueError(f"it has {len(batch[whole])} cells and the header has {len(names)}")


def _read_parquet(path: Path) -> Iterator[Outline]:
    from localjudge.archive.parquet import parquet_columns

    return chain.from_iterable(map(_from_columns, parquet_columns(path)))


def _from_columns(columns: Columns) -> Iterator[Outline]:
    """Converts a column at a time. If that fails, it goes row by row, so that the error comes at its own row."""
    by_name = {plain_name(name): values for name, values in columns.items()}
    if absent := [name for name in _TYPES if plain_name(name) not in by_name]:
        raise ValueError(f"there is no column `{absent[0]}`")
    try:
        return map(Outline, *[_typed(name, by_name[plain_name(name)]) for name in _TYPES])
    except ValueError:
        if (rows := len(by_name["id"])) == 1:
            raise
        singles = ({name: values[row : row + 1] for name, values in columns.items()} for row in range(rows))
        return chain.from_iterable(map(_from_columns, singles))


def _typed(name: str, values: Sequence[Any]) -> Sequence[Any]:
    try:
        if _TYPES[name] is Raw:
            return [Raw(text or "null") for text in values]
        if name in _decoders:
            return list(map(_decoders[name].decode, [text or "null" for text in values]))
        return msgspec.convert(values, list[_TYPES[name]], strict=False)  # type: ignore[valid-type]
    except (TypeError, msgspec.DecodeError) as error:
        raise ValueError(f"column `{name}`: {str(error).partition(' - at ')[0]}") from None
