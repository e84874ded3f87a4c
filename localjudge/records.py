"""The records that pass between readers, the judge, the store and reports."""

from typing import Any, Literal, Self, get_args

from msgspec import Struct

Metric = Literal["coverage", "focus", "similarity"]
PartVerdict = Literal["ADDRESSED", "PARTIAL", "MISSING"]
StatementVerdict = Literal["yes", "borderline", "no"]
Miss = Literal["evasive", "adjacent", "off_topic"]
Failure = Literal["adjacent", "off_topic", "partial", "padded", "evasive"]

METRICS: tuple[Metric, ...] = get_args(Metric)
MAX_FIELD_CHARACTERS = 1_000_000
HISTORY_TURNS = 4  # of a chat, to understand a follow-up


class Turn(Struct, frozen=True):
    role: Literal["user", "assistant"]
    text: str


class Sample(Struct, frozen=True, kw_only=True):
    """One row to judge. A reader that sets `error` or `skipped` has settled the row."""

    id: str
    question: str = ""
    answer: str = ""
    history: tuple[Turn, ...] | None = None  # the earlier turns; None unless the row comes from a chat log
    id_supplied: bool = False
    meta: dict[str, Any] = {}
    error: str | None = None
    skipped: bool = False


class Part(Struct, frozen=True):
    text: str
    verdict: PartVerdict
    probabilities: dict[str, float]


class Statement(Struct, frozen=True):
    text: str
    verdict: StatementVerdict
    probabilities: dict[str, float]


class Coverage(Struct, frozen=True):
    parts: tuple[Part, ...]
    miss: Miss | None = None  # set when no part was answered


class Focus(Struct, frozen=True):
    statements: tuple[Statement, ...]


class Similarity(Struct, frozen=True):
    value: float
    reverse_questions: tuple[str, ...]
    noncommittal: bool = False


class Measurement(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the models said about one sample. It depends on no threshold, so it is what the store keeps."""

    coverage: Coverage | None = None
    focus: Focus | None = None
    similarity: Similarity | None = None
    error: str | None = None
    skipped: bool = False

    def merged(self, newer: Self) -> Self:
        return type(self)(
            coverage=newer.coverage or self.coverage,
            focus=newer.focus or self.focus,
            similarity=newer.similarity or self.similarity,
            error=newer.error,
            skipped=newer.skipped,
        )


class Result(Struct, frozen=True, kw_only=True):
    """One row of output. Whatever was not computed is None."""

    id: str
    question: str | None
    answer: str | None
    coverage: float | None = None
    any_missing: bool | None = None
    parts: tuple[Part, ...] | None = None
    focus: float | None = None
    statements: tuple[Statement, ...] | None = None
    similarity: float | None = None
    reverse_questions: tuple[str, ...] | None = None
    passed: bool | None = None
    failure: Failure | None = None
    reason: str | None = None
    error: str | None = None
    skipped: bool = False
    judge: str
    id_supplied: bool = False  # False where `id` is only the row's number
    meta: dict[str, Any] = {}
