"""Fits a stage of a head: a softmax regression, or with many examples a network with one small inner layer."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.model_selection import GroupKFold

from localjudge.calibration.examples import Example
from localjudge.calibration.heads import (
    LABELS,
    LOWEST_LOGPROB,
    WEIGHT_TYPE,
    Feature,
    Heads,
    Layer,
    Matrix,
    Stage,
    feature_matrix,
)

PENALTIES = (0.002, 0.01, 0.05, 0.25, 1.0)
FEW_FEATURE_SCALE = 0.1  # a cosine or a log-probability is held back far less than one of thousands of hidden values
FOLDS = 5
NETWORK_EXAMPLES = 1000  # of each of two labels

Rows = NDArray[np.int64]


class Problem(NamedTuple):
    features: tuple[Feature, ...]
    values: NDArray[np.float32]  # centred and scaled
    centre: Matrix
    scale: Matrix
    start: Matrix  # logits before this stage
    labels: Rows
    groups: NDArray[np.str_]
    weights: Matrix
    units: int = 48  # of the inner layer, if there are examples enough for one

    @classmethod
    def of(cls, examples: Sequence[Example], heads: Heads, weights: Sequence[float] | None = None) -> Self:
        """From every feature that the examples have. They are all of one task."""
        task, evidence = examples[0].task, [example.evidence for example in examples]
        earlier = heads.logprobs(task, evidence)
        given: dict[Feature, object] = {
            "logprobs": earlier,
            "hidden": evidence[0].hidden,
            "cosines": evidence[0].cosines,
        }
        blocks = {name: feature_matrix([name], evidence, earlier) for name, value in given.items() if value is not None}
        scale = np.hstack(
            [
                (block.shape[1] ** -0.5 if name == "hidden" else FEW_FEATURE_SCALE) / (block.std(0) + 1e-3)
                for name, block in blocks.items()
            ]
        )
        values = np.hstack(list(blocks.values()))
        centre = values.mean(0)
        return cls(
            tuple(blocks),
            ((values - centre) * scale).astype(np.float32),
            centre,
            scale,
            np.zeros((len(examples), len(LABELS[task]))) if earlier is None else np.maximum(earlier, LOWEST_LOGPROB),
            np.array([LABELS[task].index(example.label) for example in examples]),
            np.array([example.row.group for example in examples]),
            np.ones(len(examples)) if weights is None else np.array(weights),
        )

    @property
    def everything(self) -> Rows:
        return np.arange(len(self.labels))

    def loss(self, logprobs: Matrix, rows: Rows) -> float:
        return -float(np.average(logprobs[rows, self.labels[rows]], weights=self.weights[rows]))


def fit_stage(problem: Problem, penalty: float | None = None) -> Stage:
    """With no penalty given, cross-validation finds one."""
    first, *rest = _solve(problem, problem.everything, penalty)
    weights = (first[:-1] * problem.scale[:, None]).astype(WEIGHT_TYPE)
    layers = [Layer(weights.tobytes(), (first[-1] - problem.centre @ weights.astype(float)).tolist())]
    layers += [Layer(layer[:-1].astype(WEIGHT_TYPE).tobytes(), layer[-1].tolist()) for layer in rest]
    return Stage(problem.features, *reversed(layers))


def held_out(problem: Problem, rows: Rows, penalty: float | None = None) -> Matrix:
    """Each row's log-probabilities from a fit without its group. With no penalty given, each fit finds its own."""
    logprobs = np.zeros_like(problem.start)
    for fitted, measured in GroupKFold(FOLDS).split(rows, groups=problem.groups[rows]):
        *inner, output = _solve(problem, rows[fitted], penalty)
        values: Matrix = problem.values[rows[measured]]
        for layer in inner:
            values = np.maximum(values @ layer[:-1] + layer[-1], 0)
        logprobs[rows[measured]] = _logprobs(output, values, problem.start[rows[measured]])
    return logprobs


def _solve(problem: Problem, rows: Rows, penalty: float | None) -> list[Matrix]:
    """Layers, each with a column for each output: the weights, then the bias."""
    if (np.bincount(problem.labels) >= NETWORK_EXAMPLES).sum() > 1:
        from localjudge.calibration.network import train

        values, start, weights = problem.values[rows], problem.start[rows], problem.weights[rows]
        return train(values, start, problem.labels[rows], weights, problem.units)
    penalty = penalty or min(PENALTIES, key=lambda tried: problem.loss(held_out(problem, rows, tried), rows))
    return [_regress(problem, rows, penalty)]


def _logprobs(solution: Matrix, values: Matrix, start: Matrix) -> Matrix:
    logprobs: Matrix = log_softmax(start + values @ solution[:-1].astype(np.float32) + solution[-1], axis=1)
    return logprobs


def _regress(problem: Problem, rows: Rows, penalty: float) -> Matrix:
    values, start, weights = problem.values[rows], problem.start[rows], problem.weights[rows, None]
    targets = np.eye(start.shape[1])[problem.labels[rows]]

    def objective(flat: Matrix) -> tuple[float, Matrix]:
        solution = flat.reshape(-1, start.shape[1])
        logprobs = _logprobs(solution, values, start)
        errors = (np.exp(logprobs) - targets) * weights
        gradient = np.vstack([(errors.T.astype(np.float32) @ values).T, errors.sum(0)]) + penalty * solution
        return -(logprobs * targets * weights).sum() + penalty / 2 * flat @ flat, gradient.ravel()

    zeros = np.zeros((values.shape[1] + 1) * start.shape[1])
    found: Matrix = minimize(objective, zeros, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
    return found.reshape(-1, start.shape[1])
