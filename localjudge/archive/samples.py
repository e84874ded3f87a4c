"""Turns files, or rows in memory, into samples for the judge."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from localjudge.archive.chats import exchanges, is_message, is_transcript, text_of
from localjudge.archive.columns import Columns, MissingColumnError, find_layout, list_columns, missing, take
from localjudge.archive.files import find_files, format_of, name_of
from localjudge.archive.json_rows import json_rows, jsonl_rows
from localjudge.archive.result_reading import holds_results
from localjudge.archive.results import WRITERS
from localjudge.archive.rows import BrokenRowError, Row, warn_once
from localjudge.archive.table_rows import csv_rows, parquet_file_rows, workbook_rows
from localjudge.errors import InputError
from localjudge.records import MAX_FIELD_CHARACTERS, Sample

READERS: dict[str, Callable[[Path, Columns], Iterator[Row]]] = {
    ".jsonl": jsonl_rows,
    ".ndjson": jsonl_rows,
    ".json": json_rows,
    ".csv": csv_rows,
    ".tsv": csv_rows,
    ".parquet": parquet_file_rows,
    ".xlsx": workbook_rows,
    ".xlsm": workbook_rows,
    ".xls": workbook_rows,
    ".ods": workbook_rows,
}
USUAL_COLUMNS = Columns()
MOST_BAD_FIRST_ROWS = 100


def find_inputs(names: Iterable[str | Path]) -> list[Path]:
    """Folders and globs leave out result files, so a run never reads its own output."""
    return find_files(names, READERS, lambda path: not (format_of(path) in WRITERS and holds_results(path)))


def read_samples(names: Iterable[str | Path], columns: Columns = USUAL_COLUMNS) -> Iterator[Sample]:
    """The samples in files, folders, globs or standard input (`-`). A file of no known suffix is read as JSONL."""
    numbers = count(1)
    for path in find_inputs(names):
        sample = None
        for sample in _samples(READERS.get(format_of(path), jsonl_rows)(path, columns), columns, numbers):
            yield sample
        if not sample:
            warn_once(f"{name_of(path)} holds no rows.")


def samples_from_rows(rows: Iterable[Mapping[str, Any]], columns: Columns = USUAL_COLUMNS) -> Iterator[Sample]:
    """One sample for each row, or for each exchange of a chat log. Columns are found as they are in files."""
    placed = (
        Row(f"row {number}", dict(row))
        if isinstance(row, Mapping)
        else Row(f"row {number}", error=f"the row is of type {type(row).__name__}, not a mapping")
        for number, row in enumerate(rows, 1)
    )
    return _samples(placed, columns, count(1))


def _samples(rows: Iterable[Row], columns: Columns, numbers: Iterator[int]) -> Iterator[Sample]:
    """A bad row becomes an error sample, unless no row near the top is usable: then the whole source is refused."""
    held: list[Sample] = []
    refusal, usable = "", False
    for row, number in zip(rows, numbers, strict=False):
        try:
            samples = _row_samples(row, columns, str(number))
        except (MissingColumnError, BrokenRowError) as error:
            held.append(_unusable(row, columns, str(number), error))
            found = f" The columns are: {list_columns(row.values)}." if isinstance(error, MissingColumnError) else ""
            refusal = refusal or f"{held[-1].error}{found}"
            samples = []
        except InputError as error:
            samples = [_unusable(row, columns, str(number), error)]
            if not usable:
                raise InputError(samples[0].error) from None
        usable = usable or bool(samples)
        if usable:
            yield from held
            yield from samples
            held.clear()
        elif len(held) > MOST_BAD_FIRST_ROWS:
            break
    if held:
        raise InputError(refusal)


def _unusable(row: Row, columns: Columns, number: str, error: InputError) -> Sample:
    """Keeps the row's id. Its other columns are left out, since any of them may be the question or the answer."""
    try:
        wanted = Columns("question", "answer", columns.id)
        path = find_layout(tuple(dict.fromkeys(("question", "answer", *row.values))), wanted).id
        row_id = _id_text(_as_json(take(row.values, path)[0])) if path else ""
    except InputError:
        row_id = ""
    return Sample(id=row_id or number, id_supplied=bool(row_id), error=f"{row.place}: {error}.")


def _row_samples(row: Row, columns: Columns, number: str) -> list[Sample]:
    if row.error:
        raise BrokenRowError(row.error)
    values = _as_json({name: _decoded(value) for name, value in row.values.items()})
    layout = find_layout(tuple(values), columns)
    question, meta = take(values, layout.question)
    answer = take(values, layout.answer)[0] if layout.answer else None
    row_id = _id_text(take(values, layout.id)[0]) if layout.id else ""
    for path in filter(None, (layout.answer, layout.id)):
        with suppress(MissingColumnError):  # it went with the question
            meta = take(meta, path)[1]
    base = Sample(id=row_id or number, id_supplied=bool(row_id), meta=meta)
    if layout.is_chat or is_transcript(question):
        return _chat_samples(base, row.place, question, _text(answer, "answer"))
    if not layout.answer:
        raise MissingColumnError(missing("answer"))
    return [_checked(base, row.place, _text(question, "question"), _text(answer, "answer"))]


def _chat_samples(base: Sample, place: str, messages: Any, reply: str | None) -> list[Sample]:
    """A row with a `reply` of its own logs one request, so the earlier exchanges are only its history."""
    with suppress(ValueError, RecursionError):
        messages = _as_json(json.loads(messages)) if isinstance(messages, str) else messages
    found = exchanges(messages)
    if reply is not None:
        return [_checked(replace(base, history=found[-1].history), place, found[-1].question, reply)]
    samples = []
    for number, exchange in enumerate(found, 1):
        sample = replace(base, id=f"{base.id}:{number}", history=exchange.history)
        if exchange.has_nothing_to_judge:
            samples.append(replace(sample, question=exchange.question, answer=exchange.answer or "", skipped=True))
        else:
            samples.append(_checked(sample, place, exchange.question, exchange.answer))
    return samples


def _checked(base: Sample, place: str, question: str | None, answer: str | None) -> Sample:
    texts = {"question": question or "", "answer": answer or ""}
    problem = "the answer is null" if answer is None else None
    if not texts["question"].strip():
        problem = "the question is empty"
    for name, text in texts.items():
        if len(text) > MAX_FIELD_CHARACTERS:
            problem = f"the {name} has {len(text):,} characters, and the limit is {MAX_FIELD_CHARACTERS:,}"
            texts[name] = ""
    return replace(base, **texts, error=f"{place}: {problem}." if problem else None)


def _text(value: Any, role: str) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return json.dumps(value)
    items = value if isinstance(value, list) else [value]
    if all(isinstance(item, str) or is_message(item) for item in items):
        return "\n".join(map(text_of, items)) if is_transcript(items) else text_of(items)
    raise MissingColumnError(f"the {role} is not text. Give the dotted path to its text with --{role}-column")


def _id_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():  # pandas makes floats of ids when one is missing
        value = int(value)
    return "" if value is None else value.strip() if isinstance(value, str) else json.dumps(value)


def _decoded(value: Any) -> Any:
    # Some Parquet writers keep text as bytes.
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else value


def _as_json(value: Any) -> Any:
    """The value as a result file holds it: NaN is null, and a date is text."""
    try:
        return msgspec.json.decode(_encoder.encode(value))
    except UnicodeEncodeError:
        raise BrokenRowError("the row holds half of a Unicode character (a lone surrogate)") from None
    except (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError) as error:
        raise BrokenRowError(f"the row cannot be written as JSON: {error}") from None


def _builtin(value: Any) -> Any:
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' nulls
        return None
    if hasattr(value, "tolist"):  # NumPy's arrays and scalars
        return value.tolist()
    return dict(value) if isinstance(value, Mapping) else str(value)


_encoder = msgspec.json.Encoder(enc_hook=_builtin)
