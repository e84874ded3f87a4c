"""Two runs laid side by side, with one entry for each case."""

from collections.abc import Iterable, Iterator

import numpy as np

from localjudge.analysis.intervals import Floats, Indices, Moments
from localjudge.analysis.pairing import PairBy, pair
from localjudge.analysis.run import Run
from localjudge.analysis.slices import Dimension, dimensions_of
from localjudge.analysis.tally import Measure
from localjudge.analysis.wording import listed
from localjudge.records import METRICS, Result


class Side:
    def __init__(self, run: Run, case_of_row: Indices, cases: int) -> None:
        self.run, self.case_of_row, self.cases = run, case_of_row, cases
        self.row_counts = np.bincount(case_of_row, minlength=cases)
        self.scores = {measure: self.by_case(values) for measure, values in run.scores.items()}
        # The row that stands for each case is its worst; -1 where the run lacks the case.
        order = run.worst_first()
        present, first = np.unique(case_of_row[order], return_index=True)
        self.shown_row = np.full(cases, -1)
        self.shown_row[present] = order[first]

    def by_case(self, values: Floats) -> Floats:
        return Moments.of(values, self.case_of_row, self.cases).mean

    def counting_unscored_as(self, worst: float, measure: Measure) -> Floats:
        values = np.nan_to_num(self.run.score(measure), nan=worst)
        # A skipped repeat of a question takes nothing from the repeats that were scored.
        return np.nan_to_num(self.by_case(np.where(self.run.outcomes.equal_to("skipped"), np.nan, values)), nan=worst)


class PairedRuns:
    def __init__(self, before: Run, after: Run, by: PairBy | None = None) -> None:
        pairing = pair(before.identities, after.identities, by)
        self.by = pairing.by
        self.before = Side(before, pairing.before, pairing.cases)
        self.after = Side(after, pairing.after, pairing.cases)
        self.paired = (self.before.row_counts > 0) & (self.after.row_counts > 0)
        self.scores: dict[Measure, tuple[Floats, Floats]] = {
            measure: (values, self.after.scores.get(measure, np.full(pairing.cases, np.nan)))
            for measure, values in self.before.scores.items()
        }

    def results_of(self, case: int) -> list[Result | None]:
        return [
            side.run.rows[side.shown_row[case]] if side.row_counts[case] else None for side in (self.before, self.after)
        ]

    def dimensions(self, by: Iterable[str]) -> list[Dimension]:
        """A case is in the slices of its rows in the earlier run."""
        dimensions = []
        for name, values, rows, codes in dimensions_of(self.before.run, by):
            pairs = np.sort(self.before.case_of_row[rows] * len(values) + codes)  # np.unique hashes, far more slowly
            cases, codes = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(values))
            dimensions.append(Dimension(name, values, cases, codes))
        return dimensions

    def differences_in_judging(self) -> Iterator[str]:
        """Reasons why a change in the scores might not be a change in the answers."""
        before, after = self.before.run, self.after.run
        if not (before.judges and after.judges):
            return
        if len({*before.judges, *after.judges}) > 1:
            yield f"The runs come from different judges ({listed(before.judges, 3)} and {listed(after.judges, 3)})."
        deciding = deciding_scores(before)
        if deciding != deciding_scores(after):
            old, new = (" and ".join(deciding_scores(run)) for run in (before, after))
            yield f"Passing depends on {old} in one run and on {new} in the other."
            return
        single = (self.before.row_counts == 1) & (self.after.row_counts == 1)
        same = [np.equal(*self.scores[measure]) for measure in deciding]
        if "any_missing" in self.scores:
            same.append(np.equal(*self.scores["any_missing"]))
        flipped = abs(np.subtract(*self.scores["pass_rate"])) == 1
        if deciding and np.all([single, flipped, *same], axis=0).any():
            yield "The runs have different thresholds: a row with the same scores passes in one and fails in the other."


def deciding_scores(run: Run) -> list[Measure]:
    """Similarity decides only when it is the only score."""
    computed: list[Measure] = [metric for metric in METRICS if metric in run.scores]
    return [metric for metric in computed if metric != "similarity"] or computed
