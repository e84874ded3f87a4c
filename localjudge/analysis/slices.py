"""Splits rows by parts, question type and the user's columns, and finds the slices that stand out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from localjudge.analysis.estimates import Change, Estimate, Verdict, changes, estimates
from localjudge.analysis.intervals import Floats, Indices, Mask, Moments, beyond_noise, p_below_rest, paired_test
from localjudge.analysis.run import BLANK, Run
from localjudge.analysis.tally import Measure
from localjudge.analysis.wording import clipped, counted

FEWEST_ROWS = 10
SMALLEST_GAP = 0.02  # in a large run even trivial gaps are beyond noise
MOST_VALUES = 30
MOST_SLICE_FINDINGS = 3
PARTS = "question parts"
TYPE = "question type"
RULE = (
    "A slice is marked only if its pass rate differs beyond noise, allowing for the number of slices, "
    f"by {SMALLEST_GAP * 100:g} points or more, over at least {FEWEST_ROWS} rows."
)


class Dimension(NamedTuple):
    """Row `rows[i]` has the value `values[codes[i]]`."""

    name: str
    values: list[str]
    rows: Indices
    codes: Indices

    def moments(self, scores: Floats) -> Moments:
        return Moments.of(scores[self.rows], self.codes, len(self.values))

    def rows_with(self, code: int) -> Indices:
        return self.rows[np.flatnonzero(self.codes == code)]


class Slice(Struct, frozen=True):
    column: str
    value: str
    rows: int
    worse: bool  # passes less often than the other rows, beyond noise
    pass_rate_elsewhere: float | None
    measures: dict[Measure, Estimate]


class SliceChange(Struct, frozen=True):
    column: str
    value: str
    rows: int
    verdict: Verdict  # on the pass rate, allowing for the number of slices
    measures: dict[Measure, Change]


def dimensions_of(run: Run, by: Iterable[str]) -> list[Dimension]:
    built_in = [(PARTS, run.parts), (TYPE, run.question_types)]
    labelled = [(name, labels) for name, labels in built_in if labels.texts != [BLANK]]
    labelled += [(column, run.columns[column]) for column in dict.fromkeys(by)]
    rows = np.flatnonzero(run.scored)
    return [Dimension(name, labels.texts, rows, labels.codes[rows]) for name, labels in labelled]


def slices_of(run: Run, dimensions: Sequence[Dimension]) -> tuple[list[Slice], int]:
    """The slices to show, worse ones first, and how many more there are."""
    passed = run.score("pass_rate")
    all_passes, all_rows = float(np.nansum(passed)), int(run.scored.sum())
    moments = [dimension.moments(passed) for dimension in dimensions]
    p_values = []
    for group in moments:
        elsewhere = Moments(all_rows - group.rows, all_passes - group.total, all_passes - group.squares)
        p_values.append(np.where(np.minimum(group.rows, elsewhere.rows) >= FEWEST_ROWS, 1.0, np.nan))
        for code in np.flatnonzero((p_values[-1] == 1) & (elsewhere.mean - group.mean >= SMALLEST_GAP)).tolist():
            p_values[-1][code] = p_below_rest(group.total[code], group.rows[code], all_passes, all_rows)

    slices = []
    for dimension, group, code, worse in _chosen(dimensions, moments, p_values):
        rows = int(group.rows[code])
        rate_elsewhere = float(all_passes - group.total[code]) / (all_rows - rows) if rows < all_rows else None
        measures = estimates(run.scores, dimension.rows_with(code))
        slices.append(Slice(dimension.name, dimension.values[code], rows, worse, rate_elsewhere, measures))
    slices.sort(key=lambda one: one.measures["pass_rate"].high if one.worse else 2)
    return slices, _count(moments) - len(slices)


def slice_changes(
    scores: Mapping[Measure, tuple[Floats, Floats]], dimensions: Sequence[Dimension]
) -> tuple[list[SliceChange], int]:
    """The slices to show, those that got worse first, and how many more there are."""
    before, after = scores["pass_rate"]
    moments = [dimension.moments(after - before) for dimension in dimensions]
    p_values = [
        np.where(group.rows < FEWEST_ROWS, np.nan, np.where(abs(group.mean) < SMALLEST_GAP, 1, paired_test(group)[2]))
        for group in moments
    ]
    slices = []
    for dimension, group, code, moved in _chosen(dimensions, moments, p_values):
        verdict: Verdict = "within noise" if not moved else "worse" if group.total[code] < 0 else "better"
        measures = changes(scores, dimension.rows_with(code))
        slices.append(SliceChange(dimension.name, dimension.values[code], int(group.rows[code]), verdict, measures))
    slices.sort(key=lambda one: ("worse", "better", "within noise").index(one.verdict))
    return slices, _count(moments) - len(slices)


def slice_label(column: str, value: str) -> str:
    return f"{clipped(column, 80)}: {clipped(value, 80)}"


def slice_in_words(column: str, value: str) -> str:
    if column == PARTS and value != BLANK:
        return f"{value.capitalize()} questions"
    return f"Rows whose {column} is “{clipped(value, 60)}”"


def slice_note(not_shown: int) -> str:
    return f"{RULE} Not shown: {counted(not_shown, 'more slice')}." if not_shown else RULE


def _chosen(
    dimensions: Sequence[Dimension], moments: Sequence[Moments], p_values: Sequence[Floats]
) -> Iterator[tuple[Dimension, Moments, int, bool]]:
    """Of each dimension, the values that stand out and then the largest, from the lowest mean up."""
    if not dimensions:
        return
    flags: list[Mask] = np.split(beyond_noise(np.concatenate(p_values)), np.cumsum([len(p) for p in p_values])[:-1])
    for dimension, group, flagged in zip(dimensions, moments, flags, strict=True):
        ranked = np.lexsort((-group.rows, np.where(flagged, group.mean, 2)))
        codes = [code for code in ranked[:MOST_VALUES].tolist() if group.rows[code]]
        for _, _, code in sorted(
            (group.total[code] / group.rows[code], dimension.values[code], code) for code in codes
        ):
            yield dimension, group, code, bool(flagged[code])


def _count(moments: Iterable[Moments]) -> int:
    return sum(int(np.count_nonzero(group.rows)) for group in moments)
