"""A mean, or a paired difference, with its 95% interval."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from msgspec import Struct

from localjudge.analysis.intervals import ALPHA, Floats, Indices, Moments, mean_interval, paired_test
from localjudge.analysis.tally import Measure

Verdict = Literal["better", "worse", "within noise"]
Rows = Indices | slice

EVERY_ROW = slice(None)
SIMILARITY_SWING = 0.25  # any other measure can move by 1 on a single verdict


class Estimate(Struct, frozen=True):
    mean: float
    low: float
    high: float
    rows: int


class Change(Struct, frozen=True):
    before: float
    after: float
    difference: float
    low: float
    high: float
    p_value: float
    rows: int
    verdict: Verdict


def estimates(scores: Mapping[Measure, Floats], rows: Rows = EVERY_ROW) -> dict[Measure, Estimate]:
    """For each measure that any of the rows has."""
    found = {}
    for measure, values in scores.items():
        moments = Moments.of(values[rows])
        if count := int(moments.rows.item()):
            low, high = mean_interval(moments)
            found[measure] = Estimate(moments.mean.item(), low.item(), high.item(), count)
    return found


def changes(scores: Mapping[Measure, tuple[Floats, Floats]], rows: Rows = EVERY_ROW) -> dict[Measure, Change]:
    """For each measure that any of the rows has both before and after."""
    found = {}
    for measure, (all_before, all_after) in scores.items():
        before, after = all_before[rows], all_after[rows]
        if (known := ~np.isnan(after - before)).any():
            found[measure] = _change(measure, before[known], after[known])
    return found


def _change(measure: Measure, before: Floats, after: Floats) -> Change:
    moments = Moments.of(after - before)
    difference = moments.mean.item()
    low, high, p_value = (x.item() for x in paired_test(moments, SIMILARITY_SWING if measure == "similarity" else 1))
    improved = difference < 0 if measure == "any_missing" else difference > 0
    verdict: Verdict = "within noise" if p_value >= ALPHA else "better" if improved else "worse"
    return Change(float(before.mean()), float(after.mean()), difference, low, high, p_value, len(before), verdict)
