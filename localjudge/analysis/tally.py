"""Running counts and means of results, in constant memory."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from localjudge.records import Failure, Result

Measure = Literal["coverage", "focus", "similarity", "pass_rate", "any_missing"]

# Each measure is the mean of one field of a result.
FIELDS: dict[Measure, str] = {
    "pass_rate": "passed",
    "coverage": "coverage",
    "focus": "focus",
    "similarity": "similarity",
    "any_missing": "any_missing",
}


@dataclass
class Tally:
    rows: int = 0
    errors: int = 0
    skipped: int = 0
    counts: Counter[Measure] = field(default_factory=Counter)
    sums: defaultdict[Measure, float] = field(default_factory=lambda: defaultdict(float))
    failures: Counter[Failure] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.rows += 1
        if result.skipped:
            self.skipped += 1
        elif result.passed is None:
            self.errors += 1
        else:
            for measure, name in FIELDS.items():
                if (value := getattr(result, name)) is not None:
                    self.counts[measure] += 1
                    self.sums[measure] += value
            if result.failure:
                self.failures[result.failure] += 1

    @property
    def scored(self) -> int:
        return self.rows - self.errors - self.skipped

    def mean(self, measure: Measure) -> float | None:
        """Over the rows that have the measure; None if no row has."""
        return self.sums[measure] / self.counts[measure] if self.counts[measure] else None
