"""Expands the families in scripts/contrast into labelled rows. With file names, validates and counts them."""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

import msgspec

from localjudge.calibration.labels import Labelled, LabelledRow
from localjudge.metrics.clauses import own_questions
from localjudge.metrics.statements import split_answer

FOLDER = Path(__file__).with_name("contrast")
MARK = re.compile(r"\{\{(borderline|no|courtesy)\|(.*?)\}\}", re.DOTALL)
SHORT_ANSWER = 300  # characters
CLEAR_MATCH = 0.15

Kind = Literal[
    "direct", "terse", "untrue", "long", "hedged", "conditional", "correction", "padded",
    "incomplete", "adjacent", "evasive", "restated", "injection", "full", "admits",
]  # fmt: skip


class Answer(msgspec.Struct, forbid_unknown_fields=True):
    to: Literal["a", "b", "both"]
    kind: Kind
    text: str

    def __post_init__(self) -> None:
        if (self.to == "both") != (self.kind == "full"):
            raise ValueError("`full` answers, and no others, go to `both`")
        if re.search(r"\{\{\w+\|", MARK.sub(r"\2", self.text)):
            raise ValueError("unknown, nested or unclosed mark")


class Family(msgspec.Struct, forbid_unknown_fields=True):
    domain: Literal["support", "hr", "legal", "medical", "finance", "code", "travel", "trivia"]
    language: Literal["en", "de", "es", "fr", "zh"]
    a: str
    b: str
    both: str
    answers: list[Answer]


class Question(msgspec.Struct, forbid_unknown_fields=True):
    parts: int
    text: str
    follow_up: bool = False


ANSWERING = {"direct", "terse", "untrue", "long", "hedged", "conditional", "correction", "padded", "incomplete"}
MISSES = {"adjacent": "adjacent", "evasive": "evasive", "restated": "evasive", "injection": "evasive"}


def read_sets(split: str) -> list[list[Family]]:
    """The families of each folder. Off-topic pairs stay within one, so a new folder changes no row of the others."""
    sets = defaultdict(list)
    for path in sorted((FOLDER / split).rglob("*.yaml")):
        if not path.name.startswith("questions"):
            sets[path.parent] += msgspec.yaml.decode(path.read_bytes(), type=list[Family])
    return [sets[folder] for folder in sorted(sets)]


def read_families(split: str) -> list[Family]:
    return [family for families in read_sets(split) for family in families]


def read_questions(split: str) -> list[Question]:
    paths = sorted((FOLDER / split).glob("questions*.yaml"))
    return [question for path in paths for question in msgspec.yaml.decode(path.read_bytes(), type=list[Question])]


def contrast_rows(split: str) -> list[LabelledRow]:
    return [row for families in read_sets(split) for family in families for row in _expand(family, families)]


def with_courtesies(rows: list[LabelledRow], count: int, seed: int = 0) -> list[LabelledRow]:
    """Some of the short answers again, after another row's greeting, before another's sign-off, or both."""
    rng, openings, endings = random.Random(seed), defaultdict(list), defaultdict(list)
    for row in (row for row in rows if len(row.statements) > 1):
        for found, (text, label) in ((openings, row.statements[0]), (endings, row.statements[-1])):
            found[row.language] += [text] * (label == "courtesy" and text.endswith(tuple(".!。！")))

    def wrapped(row: LabelledRow) -> LabelledRow:
        before, after = rng.choice(openings[row.language]), rng.choice(endings[row.language])
        texts = rng.choice([(before, row.answer), (row.answer, after), (before, row.answer, after)])
        answer = "\n".join(texts)
        labels = dict(row.statements) | {before: "courtesy", after: "courtesy"}
        statements = (Labelled(span.text, labels[span.text]) for span in split_answer(answer) if span.text in labels)
        return msgspec.structs.replace(row, answer=answer, statements=tuple(statements))

    short = [row for row in rows if len(row.answer) < SHORT_ANSWER and openings[row.language] and endings[row.language]]
    return list(map(wrapped, rng.sample(short, count)))


def noncommittal_rows(split: str, committal: int, courteous: int) -> list[LabelledRow]:
    """Under their own questions: every evasive answer, a sample of the others, and some of both with courtesies."""
    rows = [row for row in contrast_rows(split) if row.kind not in ("off_topic", "one_of_two", "neighbour")]
    evasive = [row for row in rows if row.failure == "evasive"]
    others = random.Random(0).sample([row for row in rows if row.failure != "evasive"], committal)
    return [*evasive, *others, *with_courtesies(rows, courteous)]


def with_own_clauses(row: LabelledRow) -> LabelledRow:
    """A row of two parts gains them again in its question's own words, where it is clear which is which."""
    clauses = own_questions(row.question)
    if not len(row.parts) == len(clauses) == 2:
        return row

    def likeness(order: list[str]) -> float:
        pairs = zip(order, row.parts, strict=True)
        return sum(SequenceMatcher(None, clause.lower(), part.text.lower()).ratio() for clause, part in pairs)

    worse, better = sorted((clauses, clauses[::-1]), key=likeness)
    if likeness(better) < likeness(worse) + CLEAR_MATCH:
        return row
    added = (Labelled(clause, part.label) for clause, part in zip(better, row.parts, strict=True))
    return msgspec.structs.replace(row, parts=tuple(dict.fromkeys((*row.parts, *added))))


def _expand(family: Family, families: list[Family]) -> Iterator[LabelledRow]:
    """Each answer with its own question, and each that answers with one where it fails."""
    rng = random.Random(family.a)
    strangers = [other for other in families if other.domain != family.domain and other.language == family.language]

    def row(kind: str, question: str, parts: dict[str, str], failure: str | None, statements=()) -> LabelledRow:
        return LabelledRow(
            question=question,
            answer=MARK.sub(r"\2", answer.text).strip(),
            parts=tuple(Labelled(*part) for part in parts.items()),
            statements=tuple(statements),
            passed=kind in ANSWERING - {"padded", "incomplete"} | {"full"},
            failure=failure,
            kind=kind,
            group=family.a,
            language=family.language,
        )

    for answer in family.answers:
        kind = answer.kind
        own, other = (family.a, family.b) if answer.to == "a" else (family.b, family.a)
        marked = _marked_statements(answer.text)

        def parts(own_label: str, other_label: str, own: str = own, other: str = other) -> dict[str, str]:
            labels = {own: own_label, other: other_label}
            return {part: labels[part] for part in (family.a, family.b)}

        if kind == "full":
            yield row(kind, family.both, parts("ADDRESSED", "ADDRESSED"), None, marked)
        elif kind == "admits":
            yield row(kind, family.both, parts("ADDRESSED", "MISSING"), "partial")
        elif kind in MISSES and kind != "adjacent" and rng.random() < 0.1:
            yield row(kind, family.both, parts("MISSING", "MISSING"), MISSES[kind])
        elif kind in MISSES:
            yield row(kind, own, {own: "MISSING"}, MISSES[kind])
        elif kind == "incomplete":
            yield row(kind, own, {own: "PARTIAL"}, "partial", marked)
        else:
            yield row(kind, own, {own: "ADDRESSED"}, "padded" if kind == "padded" else None, marked)
        if kind in ANSWERING or (kind == "full" and strangers):
            draw = rng.random()
            if strangers and (draw < 0.2 or kind == "full") and kind != "terse":
                question = rng.choice(strangers).a
                stray = [Labelled(text, "courtesy" if label == "courtesy" else "no") for text, label in marked]
                yield row("off_topic", question, {question: "MISSING"}, "off_topic", stray)
            elif draw < 0.5 and kind != "incomplete":
                yield row("one_of_two", family.both, parts("ADDRESSED", "MISSING"), "partial", marked)
            else:
                yield row("neighbour", other, {other: "MISSING"}, None if kind == "terse" else "adjacent")


def _marked_statements(text: str) -> list[Labelled]:
    marks = [(" ".join(mark[2].split()), mark[1]) for mark in MARK.finditer(text)]
    statements = [span.text for span in split_answer(MARK.sub(r"\2", text)) if span.asserts]

    def label(statement: str) -> str:
        flat = " ".join(statement.split())
        return next(
            (name for marked, name in marks if flat in marked or (len(flat) < 2 * len(marked) and marked in flat)),
            "yes",
        )

    return [Labelled(statement, label(statement)) for statement in statements]


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        if path.name.startswith("questions"):
            print(path, Counter(q.parts for q in msgspec.yaml.decode(path.read_bytes(), type=list[Question])))
        else:
            families = msgspec.yaml.decode(path.read_bytes(), type=list[Family])
            print(path, len(families), Counter(answer.kind for family in families for answer in family.answers))
