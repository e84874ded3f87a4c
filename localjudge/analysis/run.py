"""Reads results once into columns of numbers, which is all that the statistics need."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np

from localjudge.analysis.intervals import Floats, Indices, Mask
from localjudge.analysis.pairing import Identities
from localjudge.analysis.question_types import question_type
from localjudge.analysis.shelf import Shelf
from localjudge.analysis.tally import FIELDS, Measure, Tally
from localjudge.analysis.wording import FAILURES, listed
from localjudge.archive.files import name_of
from localjudge.archive.result_reading import Outline, read_outlines
from localjudge.errors import InputError
from localjudge.records import Result

ROWS_AT_ONCE = 128
BLANK = "(blank)"


@dataclass
class Labels:
    """A text for each row, with each distinct text stored once."""

    codes_by_text: dict[str, int] = field(default_factory=dict)
    _codes: "array[int]" = field(default_factory=lambda: array("q"))

    def extend(self, texts: Iterable[str]) -> None:
        known = self.codes_by_text
        self._codes.extend([known.setdefault(text, len(known)) for text in texts])

    @property
    def texts(self) -> list[str]:
        return list(self.codes_by_text)

    @property
    def codes(self) -> Indices:
        return np.asarray(self._codes, np.intp)

    def equal_to(self, text: str) -> Mask:
        return np.equal(self.codes, self.codes_by_text.get(text, -1))


class Run:
    def __init__(
        self, name: str, results: Iterable[Outline | Result], columns: Collection[str] = (), identify: bool = False
    ) -> None:
        """Keeps these `columns` of `meta`, and with `identify` what is needed to pair the rows with another run's."""
        self.identities = Identities()
        self.name = name
        self.rows = Shelf()
        self.outcomes, self.parts, self.question_types = Labels(), Labels(), Labels()
        self.columns = {column: Labels() for column in columns}
        judges: set[str] = set()
        column_names: set[str] = set()
        numbers = []
        read_numbers = attrgetter(*FIELDS.values())
        results = iter(results)
        while batch := list(islice(results, ROWS_AT_ONCE)):
            self.rows.extend(batch)
            self.identities.extend(batch if identify else ())
            numbers.append(np.array(list(map(read_numbers, batch)), float))
            self.outcomes.extend(map(outcome_of, batch))
            self.parts.extend(map(_parts_label, batch))
            self.question_types.extend([question_type(row.question) if row.question else BLANK for row in batch])
            for column, labels in self.columns.items():
                labels.extend([_label(row.meta.get(column)) for row in batch])
            judges.update([row.judge for row in batch if row.passed is not None])
            column_names.update(*[row.meta for row in batch])
        if not numbers:
            raise InputError(f"{name} holds no results.")
        if absent := [column for column in columns if column not in column_names]:
            raise InputError(f"{name} has no column {absent[0]!r}. Its columns: {listed(sorted(column_names), 30)}.")

        self.judges = sorted(judges)
        self.scored = ~(self.outcomes.equal_to("error") | self.outcomes.equal_to("skipped"))
        table = np.concatenate(numbers)
        table[~self.scored] = np.nan
        if len(strays := np.argwhere((table < 0) | (table > 1))):
            row, position = strays[0]
            raise InputError(f"{name}, row {row + 1}: {list(FIELDS)[position]} is not a score from 0 to 1.")
        # Only the measures that were computed. NaN marks a row without one.
        self.scores: dict[Measure, Floats] = {
            measure: values for measure, values in zip(FIELDS, table.T, strict=True) if not np.isnan(values).all()
        }

    @classmethod
    def of_files(cls, paths: Sequence[Path], columns: Iterable[str | None] = (), identify: bool = False) -> Self:
        name = listed([name_of(path) for path in paths], 3, longest=300)
        return cls(name, read_outlines(paths), [column for column in columns if column is not None], identify)

    def __len__(self) -> int:
        return len(self.scored)

    def score(self, measure: Measure) -> Floats:
        return self.scores[measure] if measure in self.scores else np.full(len(self), np.nan)

    def worst_first(self) -> Indices:
        order: tuple[Measure, ...] = ("similarity", "focus", "coverage", "pass_rate")  # the last decides first
        return np.lexsort([self.score(measure) for measure in order])

    def tally(self) -> Tally:
        outcomes = Counter(dict(zip(self.outcomes.texts, np.bincount(self.outcomes.codes).tolist(), strict=True)))
        return Tally(
            rows=len(self),
            errors=outcomes["error"],
            skipped=outcomes["skipped"],
            counts=Counter({measure: int(np.isfinite(values).sum()) for measure, values in self.scores.items()}),
            sums=defaultdict(float, {measure: float(np.nansum(values)) for measure, values in self.scores.items()}),
            failures=Counter({failure: outcomes[failure] for failure in FAILURES if outcomes[failure]}),
        )


def outcome_of(result: Outline | Result) -> str:
    if result.skipped:
        return "skipped"
    if result.passed is None:
        return "error"
    return "passed" if result.passed else result.failure or "failed"


def _parts_label(result: Outline | Result) -> str:
    if not result.parts:
        return BLANK
    return "single-part" if len(result.parts) == 1 else "multi-part"


def _label(value: Any) -> str:
    if isinstance(value, str):
        return value.strip() or BLANK
    return BLANK if value is None else msgspec.json.encode(value).decode()
