"""Intervals and tests agree with scipy, and keep their promise in simulation."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from localjudge.analysis.intervals import Moments, beyond_noise, mean_interval, p_below_rest, paired_test

quick = settings(max_examples=40, derandomize=True, deadline=None)
TRIALS = 4000


def moments(samples: np.ndarray) -> Moments:
    """One group for each row of `samples`."""
    samples = np.atleast_2d(samples).astype(float)
    return Moments.of(samples.ravel(), np.repeat(np.arange(len(samples)), samples.shape[1]))


@quick
@given(st.lists(st.booleans(), min_size=1, max_size=80))
def test_a_share_gets_wilsons_interval(flags):
    expected = stats.binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")
    assert np.ravel(mean_interval(moments(flags))) == pytest.approx(expected, abs=1e-9)


def test_a_large_sample_gets_the_t_interval():
    scores = np.random.default_rng(0).beta(5, 2, 5000)
    expected = stats.ttest_1samp(scores, 0).confidence_interval()
    assert np.ravel(mean_interval(moments(scores))) == pytest.approx(tuple(expected), abs=5e-5)


@quick
@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_an_interval_has_width_and_holds_the_mean(scores):
    (low,), (high,) = mean_interval(moments(scores))
    assert 0 <= low <= moments(scores).mean.item() <= high <= 1
    assert high - low > 0.01


@quick
@given(st.lists(st.floats(-1, 1), min_size=1, max_size=40))
def test_the_paired_test_is_scipys_with_two_more_pairs(differences):
    expected = stats.ttest_1samp([*differences, 1, -1], 0)
    bounds = np.clip(expected.confidence_interval(), -1, 1)
    assert np.ravel(paired_test(moments(differences))) == pytest.approx([*bounds, expected.pvalue], abs=1e-7)


@quick
@given(st.tuples(*[st.integers(0, 40) | st.integers(0, 100_000)] * 4).filter(any))
def test_the_slice_test_is_fishers(cells):
    passes, failures, other_passes, _ = cells
    expected = stats.fisher_exact(np.reshape(cells, (2, 2)), alternative="less").pvalue
    assert p_below_rest(passes, passes + failures, passes + other_passes, sum(cells)) == pytest.approx(
        expected, abs=1e-6
    )


def test_holm_stops_at_the_first_test_that_fails_and_ignores_tests_not_made():
    assert beyond_noise(np.array([0.04, np.nan, 0.016, 0.03])).tolist() == [False, False, True, False]
    assert beyond_noise(np.array([0.04, np.nan, 0.016, 0.02])).tolist() == [True, False, True, True]


@pytest.mark.parametrize("size", [5, 20, 100, 500])
@pytest.mark.parametrize(
    ("values", "chances"),
    [((0, 1), (0.3, 0.7)), ((0, 0.5, 1), (0.03, 0.05, 0.92)), ((0, 0.6, 0.8, 0.9), (0.05, 0.25, 0.4, 0.3))],
)
def test_mean_intervals_cover(size, values, chances):
    low, high = mean_interval(moments(np.random.default_rng(size).choice(values, (TRIALS, size), p=chances)))
    truth = np.dot(values, chances)
    assert np.mean((low <= truth) & (truth <= high)) > 0.925


@pytest.mark.parametrize("size", [5, 20, 100, 500])
@pytest.mark.parametrize("chances", [(0.05, 0, 0.95, 0, 0), (0.1, 0.1, 0.6, 0.1, 0.1), (0.05, 0.05, 0.4, 0.2, 0.3)])
def test_paired_intervals_cover(size, chances):
    values = (-1, -0.5, 0, 0.5, 1)
    low, high, _ = paired_test(moments(np.random.default_rng(size).choice(values, (TRIALS, size), p=chances)))
    truth = np.dot(values, chances)
    assert np.mean((low <= truth) & (truth <= high)) > 0.935
