"""Reads rows from JSONL and JSON."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from localjudge.archive.chats import is_transcript
from localjudge.archive.columns import Columns, is_header
from localjudge.archive.files import MAX_ROW_BYTES, NOT_UTF8, name_of, open_bytes, open_seekable
from localjudge.archive.rows import Row
from localjudge.errors import InputError

# Python's decoder, since logs written by Python hold NaN. Not strict, so that a raw tab in a string is no error.
_decoder = json.JSONDecoder(strict=False)


def jsonl_rows(path: Path, columns: Columns) -> Iterator[Row]:
    with open_bytes(path) as stream:
        yield from _line_rows(stream, name_of(path))


def json_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """A list of rows, an object that holds one, an object of columns, one row, or JSONL under the name of JSON."""
    name = name_of(path)
    with open_seekable(path) as stream:
        first = next(_line_rows(stream, name), None)
        is_jsonl = first is None or (not first.error and any(line.strip() for line in stream))
        stream.seek(0)
        if is_jsonl:
            yield from _line_rows(stream, name)
            return
        try:
            document = _decoder.decode(stream.read().decode("utf-8-sig"))
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"{name} is not valid JSON: {error}. For one object a line, name it .jsonl.") from None
    for number, value in enumerate(_records(document, columns, name), 1):
        yield _row(f"{name}, row {number}", value)


def _line_rows(stream: IO[bytes], name: str) -> Iterator[Row]:
    for number, line in enumerate(iter(lambda: stream.readline(MAX_ROW_BYTES), b""), 1):
        place = f"{name}, line {number}"
        if len(line) == MAX_ROW_BYTES and not line.endswith(b"\n"):
            while (rest := stream.readline(MAX_ROW_BYTES)) and not rest.endswith(b"\n"):
                pass
            yield Row(place, error=f"the line is longer than {MAX_ROW_BYTES:,} bytes")
            continue
        try:
            if text := line.decode().removeprefix("\ufeff").strip():
                yield _row(place, _decoder.decode(text))
        except UnicodeDecodeError:
            yield Row(place, error=f"the line {NOT_UTF8}")
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too large"
            yield Row(
                place, error=f"the line is not valid JSON ({cause}). JSONL has one object a line; name other JSON .json"
            )


def _row(place: str, value: Any) -> Row:
    if isinstance(value, dict):
        return Row(place, value)
    if is_transcript(value):
        return Row(place, {"messages": value})
    return Row(place, error="this is not a JSON object. A list of rows belongs in a file named .json")


def _records(document: Any, columns: Columns, name: str) -> list[Any]:
    if not isinstance(document, dict):
        return document if isinstance(document, list) and not is_transcript(document) else [document]
    if is_header(tuple(document), columns):
        return _transposed(document) or [document]
    tables = [key for key, value in document.items() if _is_table(value, columns)]
    if len(tables) > 1:
        raise InputError(f"{name} holds several lists of rows: {', '.join(tables)}. Save the one to score by itself.")
    return document[tables[0]] if tables else [document]


def _is_table(value: Any, columns: Columns) -> bool:
    return isinstance(value, list) and any(isinstance(row, dict) and is_header(tuple(row), columns) for row in value)


def _transposed(document: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of an object of columns, as RAGAS and pandas write it. Empty if it is no such object."""
    cells = [
        list(column.values()) if isinstance(column, dict) and all(map(str.isdigit, column)) else column
        for column in document.values()
    ]
    if not all(isinstance(column, list) and len(column) == len(cells[0]) for column in cells):
        return []
    if any(map(is_transcript, cells)):
        return []
    return [dict(zip(document, row, strict=True)) for row in zip(*cells, strict=True)]
