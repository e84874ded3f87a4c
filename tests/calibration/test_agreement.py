import numpy as np
import pytest
from sklearn import metrics

from localjudge.calibration.agreement import Judged, agreement

LABELS = ("ADDRESSED", "PARTIAL", "MISSING")


@pytest.mark.parametrize("seed", range(3))
def test_figures_equal_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    truth = rng.integers(3, size=120)
    verdicts = np.where(rng.random(120) < 0.7, truth, rng.integers(3, size=120))
    scores = np.round(1 - verdicts / 2 + rng.normal(0, 0.3, 120), 1)  # with ties
    items = [
        Judged(LABELS[t], LABELS[v], s, 0.9, str(n // 2))
        for n, (t, v, s) in enumerate(zip(truth, verdicts, scores, strict=True))
    ]
    found = agreement(items, LABELS)
    assert found.balanced_accuracy.value == pytest.approx(metrics.balanced_accuracy_score(truth, verdicts))
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(truth, verdicts))
    assert found.auc.value == pytest.approx(metrics.roc_auc_score(truth < 2, scores))
    assert found.calibration_error.value == pytest.approx(abs(0.9 - (truth == verdicts).mean()))
    assert [list(row.values()) for row in found.confusion.values()] == metrics.confusion_matrix(
        truth, verdicts
    ).tolist()
    assert found.auc.low < found.auc.value < found.auc.high
    assert all({item.label, item.verdict} == {"ADDRESSED", "MISSING"} for item in found.worst[:2])


def test_repeating_a_question_does_not_narrow_the_interval():
    items = [Judged(LABELS[n % 2 * 2], LABELS[n % 3 // 2 * 2], 0.5, 0.8, str(n)) for n in range(40)]
    once, often = agreement(items, LABELS).balanced_accuracy, agreement(items * 10, LABELS).balanced_accuracy
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


def test_labels_that_are_all_alike_give_no_figure():
    found = agreement([Judged("MISSING", "MISSING", 0.1, None, str(n)) for n in range(5)], LABELS)
    assert (found.balanced_accuracy, found.auc, found.kappa, found.calibration_error) == (None,) * 4
