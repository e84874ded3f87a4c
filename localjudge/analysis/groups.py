"""Named sets of rows, such as a kind of failure, each with its count and worst examples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec import Struct

from localjudge.analysis.intervals import Indices, Mask
from localjudge.analysis.run import outcome_of
from localjudge.records import Result


class Example(Struct, frozen=True, omit_defaults=True):
    id: str
    question: str | None
    answer: str | None
    outcome: str
    coverage: float | None
    focus: float | None
    similarity: float | None
    reason: str | None
    before: "Example | None" = None


class Group(Struct, frozen=True, omit_defaults=True):
    title: str
    rows: int
    meaning: str
    cause: str
    examples: list[Example]
    ids: list[str] | None = None  # of every member, in a comparison


@dataclass
class Grouper:
    """Makes groups, and remembers their members for the page's table."""

    worst_first: Indices
    fetch: Callable[[int], Sequence[Result | None]]  # one result, or the two sides of a pair
    most_examples: int
    ids: Sequence[str] | None = None
    members: dict[str, Mask] = field(default_factory=dict)

    def group(self, title: str, members: Mask, meaning: str = "", cause: str = "") -> Group:
        self.members[title] = members
        rows = self.ranked(members)
        examples = [_example(*filter(None, reversed(self.fetch(row)))) for row in rows[: self.most_examples]]
        ids = None if self.ids is None else [self.ids[row] for row in np.flatnonzero(members).tolist()]
        return Group(title, len(rows), meaning, cause, examples, ids)

    def ranked(self, members: Mask) -> Indices:
        return self.worst_first[members[self.worst_first]]


def _example(row: Result, before: Result | None = None) -> Example:
    scores = (row.coverage, row.focus, row.similarity)
    reason = row.error or row.reason
    earlier = _example(before) if before else None
    return Example(row.id, row.question, row.answer, outcome_of(row), *scores, reason, earlier)
