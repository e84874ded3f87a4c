"""Rows that someone has labelled."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from localjudge.calibration.heads import LABELS
from localjudge.errors import InputError
from localjudge.metrics.measure import refusal
from localjudge.records import Sample, Turn

PASSES = {"pass": True, "true": True, "yes": True, "1": True, "1.0": True}
PASSES |= {"fail": False, "false": False, "no": False, "0": False, "0.0": False}
STATEMENT_LABELS = (*LABELS["statement"], "courtesy")


class Labelled(NamedTuple):
    text: str
    label: str


class LabelledRow(Struct, frozen=True, kw_only=True):
    id: str = ""
    question: str
    answer: str
    history: tuple[Turn, ...] | None = None
    verdict: str | None = None  # on the question as a whole
    passed: bool | None = None
    failure: str | None = None
    parts: tuple[Labelled, ...] = ()
    statements: tuple[Labelled, ...] = ()
    group: str  # rows of a group are never split between fitting and measuring
    kind: str = ""
    language: str = ""

    @property
    def sample(self) -> Sample:
        return Sample(id=self.id, question=self.question, answer=self.answer, history=self.history)


def labelled_rows(samples: Iterable[Sample], label_column: str = "label") -> list[LabelledRow]:
    """The rows that have any label. One that cannot be read is an error, as leaving it out would skew the figures."""
    rows = []
    for sample in samples:
        if (refused := refusal(sample)) and refused.error:
            raise InputError(f"Row {sample.id}: {refused.error}")
        try:
            row = _row(
                sample, {name.strip().lower(): value for name, value in sample.meta.items()}, label_column.lower()
            )
        except (ValueError, msgspec.DecodeError) as error:
            raise InputError(f"Row {sample.id}: {error}") from None
        if not refused and (row.verdict or row.passed is not None or row.parts or row.statements):
            rows.append(row)
    if not rows:
        raise InputError(
            f"No row has a label. Add a `{label_column}` column with ADDRESSED, PARTIAL or MISSING (or pass or fail), "
            "or lists of `parts` or `statements` with a `text` and a `label` each."
        )
    return rows


def _row(sample: Sample, columns: Mapping[str, Any], label_column: str) -> LabelledRow:
    label = _word(columns.get(label_column)) or _word(columns.get("passed"))
    if label and label not in PASSES and label.upper() not in LABELS["part"]:
        raise ValueError(f"the label {label!r} is not ADDRESSED, PARTIAL, MISSING, pass or fail.")
    return LabelledRow(
        id=sample.id,
        question=sample.question,
        answer=sample.answer,
        history=sample.history,
        verdict=label.upper() if label and label not in PASSES else None,
        passed=PASSES.get(label),
        failure=_word(columns.get("failure")) or None,
        parts=_items(columns.get("parts"), "parts", LABELS["part"]),
        statements=_items(columns.get("statements"), "statements", STATEMENT_LABELS),
        group=" ".join(sample.question.lower().split()),
    )


def _items(value: Any, column: str, labels: Sequence[str]) -> tuple[Labelled, ...]:
    known = {label.lower(): label for label in labels}
    items = []
    for item in msgspec.convert(
        msgspec.json.decode(value) if value and isinstance(value, str) else value or [], list[dict[str, Any]]
    ):
        label = known.get(_word(item.get("label", item.get("verdict"))))
        if not label or not _word(item.get("text")):
            raise ValueError(f"each of `{column}` needs a `text`, and a `label` among {', '.join(labels)}.")
        items.append(Labelled(str(item["text"]), label))
    return tuple(items)


def _word(value: Any) -> str:
    return "" if value is None else str(value).strip().lower()
