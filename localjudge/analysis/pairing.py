"""Finds the same question in two runs: by the user's ids, else by its text, never by position."""

import unicodedata
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from localjudge.analysis.intervals import Indices
from localjudge.analysis.wording import clipped, counted
from localjudge.archive.result_reading import Outline
from localjudge.errors import InputError
from localjudge.records import Result

PairBy = Literal["id", "question"]


@dataclass
class Identities:
    """What is known of each row of a run. An empty text is an id not supplied, or a question not kept."""

    ids: list[str] = field(default_factory=list)
    supplied: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)

    def extend(self, results: Iterable[Outline | Result]) -> None:
        for result in results:
            self.ids.append(result.id)
            self.supplied.append(result.id if result.id_supplied else "")
            self.questions.append(unicodedata.normalize("NFC", " ".join((result.question or "").split())))


@dataclass(frozen=True)
class Pairing:
    """Gives each row the number of its case. Repeats of a question within a run are one case."""

    by: PairBy
    cases: int
    before: Indices
    after: Indices


def pair(before: Identities, after: Identities, by: PairBy | None = None) -> Pairing:
    have_ids = any(before.supplied) and any(after.supplied)
    if by == "id" and not have_ids:
        raise InputError("These runs do not both have ids of yours. Score with --id-column, or use --pair-by question.")
    by = by or ("id" if have_ids else "question")
    reused = _check_questions(before, after) if by == "id" else set()
    numbers: dict[Hashable, int] = {}

    def cases(run: Identities) -> Indices:
        keys = (
            ((name, question) if name in reused else (name,)) if name and by == "id" else question or object()
            for name, question in zip(run.supplied, run.questions, strict=True)
        )
        return np.fromiter((numbers.setdefault(key, len(numbers)) for key in keys), np.intp)

    before_cases, after_cases = cases(before), cases(after)
    if after_cases.min() > before_cases.max():
        hint = (
            "Try --pair-by question." if by == "id" else "Give both runs the same questions, or ids with --id-column."
        )
        raise InputError(f"The runs have no {by} in common. {hint}")
    return Pairing(by, len(numbers), before_cases, after_cases)


def _check_questions(before: Identities, after: Identities) -> set[str]:
    """Refuses an id whose question changed. Returns the ids that stand for several questions within a run."""
    old: dict[str, str] = {}
    new: dict[str, str] = {}
    reused = {
        name
        for run, questions in ((before, old), (after, new))
        for name, question in zip(run.supplied, run.questions, strict=True)
        if name and question and questions.setdefault(name, question) != question
    }
    if changed := [
        name for name, question in old.items() if name not in reused and new.get(name, question) != question
    ]:
        name = changed[0]
        raise InputError(
            f"The question differs between the runs for {counted(len(changed), 'id')}. Id {clipped(name, 60)!r} is "
            f"{clipped(old[name], 100)!r} before and {clipped(new[name], 100)!r} after. "
            "Correct the ids, or use --pair-by question."
        )
    return reused
