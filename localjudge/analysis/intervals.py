"""95% intervals and tests for scores from 0 to 1. Each works on many groups of rows at once."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import special  # scipy.stats takes seconds to import

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

ALPHA = 0.05


class Moments(NamedTuple):
    """One entry a group. An empty group has NaN for its mean and for everything derived from it."""

    rows: Floats
    total: Floats
    squares: Floats

    @classmethod
    def of(cls, values: Floats, groups: Indices | None = None, group_count: int = 1) -> Self:
        """NaN stands for a row without a value, and is left out."""
        known = ~np.isnan(values)
        values = values[known]
        groups = np.zeros(len(values), np.intp) if groups is None else groups[known]
        return cls(*(np.bincount(groups, values**power, group_count).astype(float) for power in range(3)))

    @property
    def divisor(self) -> Floats:
        return np.where(self.rows > 0, self.rows, np.nan)

    @property
    def mean(self) -> Floats:
        return self.total / self.divisor


def mean_interval(scores: Moments) -> tuple[Floats, Floats]:
    """Wilson's interval, with the row count scaled up by how much less the scores vary than zeros and ones would.

    It is exactly Wilson's for a share and tends to the t interval for a large sample. Unlike that, it keeps a width
    when all of a few scores are equal.
    """
    mean = scores.mean
    doubt = 0.5  # as if there were two more rows, a 0 and a 1
    dispersion = (scores.squares - scores.total * mean + doubt) / (scores.total * (1 - mean) + doubt)
    weight = special.ndtri(ALPHA / 2) ** 2 * dispersion / scores.divisor
    centre = (mean + weight / 2) / (1 + weight)
    reach = np.sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return np.clip(centre - reach, 0, mean), np.clip(centre + reach, mean, 1)


def paired_test(differences: Moments, swing: float = 1) -> tuple[Floats, Floats, Floats]:
    """The bounds and two-sided p-value of the paired t test, with two more pairs that moved by +swing and -swing.

    The added pairs (Bonett and Price's adjustment) keep it honest when only a few rows changed.
    """
    rows = differences.divisor + 2
    centre = differences.total / rows
    error = np.sqrt((differences.squares + 2 * swing**2 - rows * centre**2) / (rows - 1) / rows)
    reach = special.stdtrit(rows - 1, 1 - ALPHA / 2) * error
    p_values = 2 * special.stdtr(rows - 1, -np.abs(centre) / error)
    return np.maximum(centre - reach, -1), np.minimum(centre + reach, 1), p_values


def p_below_rest(passes: float, rows: float, all_passes: float, all_rows: float) -> float:
    """Fisher's exact test that a group passes less often than the other rows."""
    all_failures = all_rows - all_passes
    as_few = np.arange(max(0, rows - all_failures), passes + 1)
    ways = _log_choose(all_passes, as_few) + _log_choose(all_failures, rows - as_few)
    return float(np.exp(ways - _log_choose(all_rows, rows)).sum())


def _log_choose(n: float, k: Floats | float) -> Floats:
    return np.asarray(-np.log1p(n) - special.betaln(n - k + 1, k + 1))


def beyond_noise(p_values: Floats) -> Mask:
    """Holm's procedure: at most a 5% chance of any false alarm among the tests. NaN marks a test not made."""
    order = np.argsort(p_values)[: np.count_nonzero(~np.isnan(p_values))]
    significant = np.zeros(len(p_values), bool)
    significant[order] = np.logical_and.accumulate(p_values[order] <= ALPHA / np.arange(len(order), 0, -1))
    return significant
