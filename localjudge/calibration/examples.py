"""Puts labelled rows to the judge exactly as scoring would, and pairs the evidence for each verdict with its label."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from localjudge.calibration.heads import LABELS, Evidence, Task
from localjudge.calibration.labels import Labelled, LabelledRow
from localjudge.errors import InputError
from localjudge.metrics.bench import Bench
from localjudge.metrics.questions import Message, understand
from localjudge.metrics.relevance import Case, case_sittings
from localjudge.metrics.statements import Span, split_answer, without_reasoning
from localjudge.metrics.windows import one_line


class Example(NamedTuple):
    task: Task
    label: str
    evidence: Evidence
    row: LabelledRow
    text: str


def gather_examples(
    bench: Bench, rows: Sequence[LabelledRow], layers: Sequence[int], with_cosines: bool
) -> list[Example]:
    """Of an answer that takes several windows, a part's label belongs to no one window, and is left out."""
    unread = [row for row in rows if row.history or (not row.parts and _whole_verdict(row))]
    asked = understand(bench, [Message(row.question, row.history) for row in unread], with_parts=True)
    plans = []
    for row in rows:
        understood = asked.get(Message(row.question, row.history))
        parts = row.parts or _spread(_whole_verdict(row), understood.parts if understood else ())
        spans = _spans(row)
        question = understood.question if understood else row.question
        case = Case(question, spans, [part.text for part in parts], bool(row.statements))
        plans.append((row, parts, spans, list(case_sittings(bench.wording, case))))
    replies, evidence = bench.gather(
        [each.inquiry for *_, sittings in plans for each in sittings], layers, with_cosines
    )
    gathered = iter(zip(replies, evidence, strict=True))
    examples = []
    for row, parts, spans, sittings in plans:
        for (inquiry, subjects), (reply, items) in zip(sittings, islice(gathered, len(sittings)), strict=True):
            if reply.error:
                raise InputError(f"Row {row.id}: {reply.error}")
            for query, subject, item in zip(inquiry.queries, subjects, items, strict=True):
                if query.task in ("statement", "courtesy") or len(sittings) == 1:
                    for text, label in _labels(query.task, subject, row, parts, spans):
                        examples.append(Example(query.task, label, item, row, text))
    return examples


def _whole_verdict(row: LabelledRow) -> str | None:
    if row.verdict or row.passed is None:
        return row.verdict
    return "ADDRESSED" if row.passed or row.failure == "padded" else "PARTIAL" if row.failure == "partial" else "FAILED"


def _spread(verdict: str | None, parts: Sequence[str]) -> tuple[Labelled, ...]:
    """A verdict on a whole question holds for each of its parts, unless it says only that some fell short."""
    if verdict is None or (verdict in ("PARTIAL", "FAILED") and len(parts) > 1):
        return ()
    return tuple(Labelled(part, "MISSING" if verdict == "FAILED" else verdict) for part in parts)


def _spans(row: LabelledRow) -> list[Span]:
    """The answer's own spans, unless the labels split it in another way."""
    spans = split_answer(without_reasoning(row.answer))
    known = {one_line(span.text) for span in spans}
    if all(one_line(text) in known for text, _ in row.statements):
        return spans
    return [Span(text) for text, _ in row.statements]


def _labels(
    task: Task, subject: int, row: LabelledRow, parts: Sequence[Labelled], spans: Sequence[Span]
) -> Iterator[Labelled]:
    if task == "part":
        yield parts[subject]
    elif task == "miss":
        if row.failure in LABELS["miss"]:
            yield Labelled(row.question, row.failure)
    elif label := next(
        (label for text, label in row.statements if one_line(text) == one_line(spans[subject].text)), None
    ):
        if task == "courtesy":
            yield Labelled(spans[subject].text, "yes" if label == "courtesy" else "no")
        elif label != "courtesy":
            yield Labelled(spans[subject].text, label)
