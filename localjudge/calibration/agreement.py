"""How well verdicts agree with labels, with 95% intervals from resampling whole questions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from localjudge.calibration.heads import Matrix

RESAMPLES = 1000
CONFIDENCE_BINS = 10
WORST_SHOWN = 10


class Judged(NamedTuple):
    label: str
    verdict: str
    score: float  # higher is more relevant
    confidence: float | None  # the verdict's probability
    group: str
    id: str = ""
    question: str = ""
    text: str = ""


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.2f} to {self.high:.2f})"


class Disagreement(Struct, frozen=True):
    id: str
    question: str
    text: str
    label: str
    verdict: str


class Agreement(Struct, frozen=True):
    """A figure that the labels cannot give, as when they are all alike, is None."""

    count: int
    balanced_accuracy: Estimate | None
    auc: Estimate | None
    kappa: Estimate | None
    calibration_error: Estimate | None
    confusion: dict[str, dict[str, int]]  # by label, then by verdict
    worst: list[Disagreement]


def estimate(statistic: Callable[[Matrix], float], groups: Sequence[str]) -> Estimate | None:
    """The statistic takes how often each item is drawn, and gives NaN where it is undefined."""
    names, group_of = np.unique(groups, return_inverse=True)
    rng = np.random.default_rng(0)
    with np.errstate(invalid="ignore", divide="ignore"):
        value = float(statistic(np.ones(len(groups))))
        if np.isnan(value):
            return None
        draws = (np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names)) for _ in range(RESAMPLES))
        low, high = np.nanquantile([statistic(draw[group_of].astype(float)) for draw in draws], [0.025, 0.975])
    return Estimate(value, float(low), float(high))


def agreement(items: Sequence[Judged], labels: Sequence[str]) -> Agreement:
    """`labels` run from best to worst. The AUC sets the worst against the others."""
    size = len(labels)
    truth = np.array([labels.index(item.label) for item in items])
    verdicts = np.array([labels.index(item.verdict) for item in items])
    _, score_rank = np.unique([item.score for item in items], return_inverse=True)
    confidence = np.array([np.nan if item.confidence is None else item.confidence for item in items])
    bins = np.minimum(np.nan_to_num(confidence) * CONFIDENCE_BINS, CONFIDENCE_BINS - 1).astype(int)

    def confusion(draws: Matrix) -> Matrix:
        return np.bincount(truth * size + verdicts, draws, size * size).reshape(size, size).astype(float)

    def balanced_accuracy(draws: Matrix) -> float:
        table = confusion(draws)
        recalls = (table.diagonal() / table.sum(1))[table.sum(1) > 0]
        return float(recalls.mean()) if len(recalls) > 1 else np.nan

    def kappa(draws: Matrix) -> float:
        table = confusion(draws) / draws.sum()
        by_chance = table.sum(0) @ table.sum(1)
        return float((table.trace() - by_chance) / (1 - by_chance))

    def auc(draws: Matrix) -> float:
        good, bad = (np.bincount(score_rank, draws * side) for side in (truth < size - 1, truth == size - 1))
        return float(good @ (bad.cumsum() - bad / 2) / (good.sum() * bad.sum()))

    def calibration_error(draws: Matrix) -> float:
        return float(np.abs(np.bincount(bins, draws * ((truth == verdicts) - confidence))).sum() / draws.sum())

    groups = [item.group for item in items]
    wrong = [item for item in items if item.label != item.verdict]
    wrong.sort(key=lambda item: (-abs(labels.index(item.label) - labels.index(item.verdict)), -abs(item.score - 0.5)))
    table = confusion(np.ones(len(items))).astype(int).tolist()
    return Agreement(
        len(items),
        estimate(balanced_accuracy, groups),
        estimate(auc, groups),
        estimate(kappa, groups),
        estimate(calibration_error, groups),
        {label: dict(zip(labels, row, strict=True)) for label, row in zip(labels, table, strict=True)},
        [Disagreement(item.id, item.question, item.text, item.label, item.verdict) for item in wrong[:WORST_SHOWN]],
    )
