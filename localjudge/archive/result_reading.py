"""Reads back what `results.py` writes."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from localjudge.archive.columns import plain_name
from localjudge.archive.files import find_files, format_of, name_of, open_bytes, open_csv
from localjudge.archive.results import WRITERS
from localjudge.archive.table_rows import csv_cells
from localjudge.errors import InputError
from localjudge.records import Failure, Result

ROWS_AT_ONCE = 64
NULL = Raw(b"null")

Value = TypeVar("Value")


class Outline(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A `Result` whose lists stay JSON text, since only the rows that are shown need them."""

    id: str
    question: str | None
    answer: str | None
    judge: str
    coverage: float | None = None
    any_missing: bool | None = None
    parts: tuple[Raw, ...] | None = None
    focus: float | None = None
    statements: Raw = NULL
    similarity: float | None = None
    reverse_questions: Raw = NULL
    passed: bool | None = None
    failure: Failure | None = None
    reason: str | None = None
    error: str | None = None
    skipped: bool = False
    id_supplied: bool = False
    meta: dict[str, Any] = {}


_FIELDS = {field.name: field for field in msgspec.structs.fields(Outline)}
_NAMES = {plain_name(name): name for name in _FIELDS}
_decoders = {name: msgspec.json.Decoder(_FIELDS[name].type) for name in ("parts", "meta")}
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
            try:
                yield _outline_decoder.decode(line)
            except msgspec.DecodeError:  # not as `score` wrote it
                if text := line.decode("utf-8-sig").strip():
                    row = _known(msgspec.json.decode(text, type=dict[str, Raw]))
                    yield _outline_decoder.decode(msgspec.json.encode(row))


def _read_csv(path: Path) -> Iterator[Outline]:
    with open_csv(path) as text:
        rows = csv_cells(text)
        names = next(rows, [])
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            whole = next((number for number, cells in enumerate(batch) if len(cells) != len(names)), len(batch))
            cells = (
                [cell.removeprefix("'") if cell else None for cell in each] for each in zip(*batch[:whole], strict=True)
            )
            yield from _from_columns(dict(zip(names, cells, strict=True))) if whole else ()
            if whole < len(batch):
                raise ValueError(f"it has {len(batch[whole])} cells and the header has {len(names)}")


def _read_parquet(path: Path) -> Iterator[Outline]:
    from localjudge.archive.parquet import parquet_columns

    return chain.from_iterable(map(_from_columns, parquet_columns(path)))


def _known(row: Mapping[str, Value]) -> dict[str, Value]:
    """The fields of a result, however their names are typed. A renamed one must not pass for one not computed."""
    found = {name: value for name, value in row.items() if name in _FIELDS}
    others = []
    for name in (name for name in row if name not in _FIELDS):
        meant = _NAMES.get(plain_name(name))
        if not meant or meant in row:  # the user's own, such as `Passed` beside `passed`
            others.append(name)
        elif meant in found:
            raise ValueError(f"two columns could each be `{meant}`. Give one that name exactly")
        else:
            found[meant] = row[name]
    for name, field in _FIELDS.items():
        if name not in found and (field.required or others):
            hint = f". If {others[0][:60]!r} or another stands for it, give it that name" if others else ""
            raise ValueError(f"there is no column `{name}`{hint}")
    return found


def _from_columns(columns: Mapping[str, Sequence[Any]]) -> Iterator[Outline]:
    """Converts a column at a time. If that fails, it goes row by row, so that the error comes at its own row."""
    known = _known(columns)
    try:
        return map(Outline, *[_typed(name, known.get(name)) for name in _FIELDS])
    except ValueError:
        if (rows := len(known["id"])) == 1:
            raise
        singles = ({name: values[row : row + 1] for name, values in known.items()} for row in range(rows))
        return chain.from_iterable(map(_from_columns, singles))


def _typed(name: str, values: Sequence[Any] | None) -> Iterable[Any]:
    field = _FIELDS[name]
    if values is None:
        return repeat({} if name == "meta" else field.default)
    try:
        if field.type is Raw:
            return [Raw(text) if text else NULL for text in values]
        if name in _decoders:
            return list(map(_decoders[name].decode, [text or NULL for text in values]))
        typed: list[Any] = msgspec.convert(values, GenericAlias(list, field.type), strict=False)
        return typed
    except (TypeError, msgspec.DecodeError) as error:
        raise ValueError(f"column `{name}`: {str(error).partition(' - at ')[0]}") from None
