"""Finds the question, the answer and the id among a row's columns."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from msgspec import Struct

from localjudge.errors import InputError

KNOWN_NAMES = {
    "question": ("question", "input", "user_input", "query", "prompt", "instruction"),
    "answer": ("answer", "actual_output", "response", "output"),
    "chat": ("messages", "conversation", "conversations"),
    "id": ("id",),
}
MOST_NAMES_SHOWN = 20

ColumnPath = tuple[str, ...]  # a column, then the steps into its value


class MissingColumnError(InputError):
    """This row lacks a column, though the next may have it."""


class Columns(Struct, frozen=True):
    """The names or dotted paths that the user gave. The others are found by their usual names."""

    question: str | None = None
    answer: str | None = None
    id: str | None = None


class Layout(Struct, frozen=True):
    question: ColumnPath
    answer: ColumnPath | None  # None in a chat log that holds its own answers
    id: ColumnPath | None
    is_chat: bool


@lru_cache(maxsize=256)
def find_layout(names: tuple[str, ...], columns: Columns) -> Layout:
    question = _named(names, columns.question) if columns.question else None
    answer = _named(names, columns.answer) if columns.answer else None
    row_id = _named(names, columns.id) if columns.id else None
    taken = {path[0] for path in (question, answer, row_id) if path and len(path) == 1}
    free = [name for name in names if name not in taken]
    answer = answer or _usual(free, "answer")
    if not question and not (answer and _matching(free, KNOWN_NAMES["question"])):
        question = _usual(free, "chat")
    question = question or _usual(free, "question")
    if not question:
        raise MissingColumnError(missing("question"))
    is_chat = bool(_matching(question[-1:], KNOWN_NAMES["chat"]))
    return Layout(question, answer, row_id or _usual(free, "id"), is_chat)


def is_header(names: tuple[str, ...], columns: Columns) -> bool:
    try:
        layout = find_layout(names, Columns(columns.question, columns.answer))
    except MissingColumnError:
        return False
    except InputError:
        return True
    return bool(layout.answer or layout.is_chat or columns.question)


@lru_cache(maxsize=1024)
def names_text(name: str) -> bool:
    """Whether this is a usual name for a question, an answer or a chat."""
    return any(_matching([name], names) for role, names in KNOWN_NAMES.items() if role != "id")


def missing(role: str) -> str:
    return f"there is no {role} column. Call it {' or '.join(KNOWN_NAMES[role][:2])}, or name it with --{role}-column"


def list_columns(values: Mapping[str, Any]) -> str:
    names = list(islice(_leaves(values, ""), MOST_NAMES_SHOWN + 1))
    return ", ".join(name[:60] for name in names[:MOST_NAMES_SHOWN]) + (", ..." if names[MOST_NAMES_SHOWN:] else "")


def take(values: dict[str, Any], path: ColumnPath) -> tuple[Any, dict[str, Any]]:
    """The value at a path, and the row without it. A list or JSON text that the path enters is left out whole."""
    name, steps = path[0], path[1:]
    rest = dict(values)
    value = rest.pop(name, None)
    if not steps:
        return value, rest
    if isinstance(value, dict):
        found, remains = take(value, _named(tuple(value), ".".join(steps)))
        return found, rest | {name: remains} if remains else rest
    return _descend(value, steps), rest


def _descend(value: Any, steps: ColumnPath) -> Any:
    try:
        while steps:
            value = json.loads(value) if isinstance(value, str) else value
            if isinstance(value, dict):
                return take(value, _named(tuple(value), ".".join(steps)))[0]
            value, steps = value[int(steps[0])], steps[1:]
    except (ValueError, IndexError, TypeError):
        raise MissingColumnError(f"there is no column {'.'.join(steps)!r}") from None
    return value


def _named(names: tuple[str, ...], wanted: str) -> ColumnPath:
    """A name may hold dots itself, so the longest one that starts the path wins."""
    steps = wanted.split(".")
    for length in range(len(steps), 0, -1):
        name = ".".join(steps[:length])
        found = [name] if name in names else _matching(names, [name])
        if len(found) > 1:
            raise InputError(f"{_either(found)} could each be {wanted!r}. Give the name exactly")
        if found:
            return (found[0], *steps[length:])
    raise MissingColumnError(f"there is no column {wanted!r}")


def _usual(names: Iterable[str], role: str) -> ColumnPath | None:
    found = _matching(names, KNOWN_NAMES[role])
    if len(found) > 1:
        option = "question" if role == "chat" else role
        raise InputError(f"{_either(found)} could each be the {role}. Choose one with --{option}-column")
    return (found[0],) if found else None


def _matching(names: Iterable[str], wanted: Iterable[str]) -> list[str]:
    plain = set(map(plain_name, wanted))
    return [name for name in names if plain_name(name) in plain]


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    """`Actual Output`, `actualOutput` and the numbered repeat `actual_output (2)` are all one name."""
    return re.sub(r" \(\d+\)$|(?<=.)[\s_-]", "", str(name).strip()).casefold()


def _either(names: list[str]) -> str:
    return "the columns " + " and ".join(map(repr, names))


def _leaves(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, Mapping) and value:
        for name, inner in value.items():
            yield from _leaves(inner, f"{path}.{name}" if path else str(name))
    else:
        yield path
