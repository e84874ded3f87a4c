"""Heads: small linear models from what the engine and embedder give to the probabilities of a verdict's labels."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from localjudge.engines.protocol import Vector
from localjudge.errors import InputError

Task = Literal["count", "follow_up", "part", "miss", "statement", "courtesy", "noncommittal"]
Feature = Literal["logprobs", "hidden", "cosines"]
Matrix = NDArray[np.float64]

LABELS: dict[Task, tuple[str, ...]] = {
    "count": ("0", "1", "2", "3", "4"),
    "follow_up": ("yes", "no"),
    "part": ("ADDRESSED", "PARTIAL", "MISSING"),
    "miss": ("evasive", "adjacent", "off_topic"),
    "statement": ("yes", "borderline", "no"),
    "courtesy": ("yes", "no"),
    "noncommittal": ("yes", "no"),
}
FORMAT = 1
LOWEST_LOGPROB = -20.0


class Evidence(NamedTuple):
    logprobs: Vector | None
    hidden: Vector | None
    cosines: Vector | None


class Stage(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """A softmax over its features. Its `logprobs` are those of the stage before, or else the judge's own."""

    features: tuple[Feature, ...]
    weights: list[list[float]]  # a row for each label
    bias: list[float]

    @cached_property
    def _matrix(self) -> Matrix:
        return np.array(self.weights).T

    def logprobs(self, evidence: Sequence[Evidence], earlier: Matrix | None) -> Matrix:
        logits = feature_matrix(self.features, evidence, earlier) @ self._matrix + self.bias
        total: Matrix = np.logaddexp.reduce(logits, axis=1, keepdims=True)
        return np.subtract(logits, total)


class Heads(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """With no stages, the judge is taken at its word."""

    format: int = FORMAT
    model: str = ""
    prompts: str = ""
    embedder: str | None = None
    layers: tuple[int, ...] = ()
    stages: dict[Task, tuple[Stage, ...]] = {}

    def logprobs(self, task: Task, evidence: Sequence[Evidence]) -> Matrix | None:
        logprobs = None if evidence[0].logprobs is None else np.array([item.logprobs for item in evidence], float)
        for stage in self.stages.get(task, ()):
            logprobs = stage.logprobs(evidence, logprobs)
        return logprobs

    def probabilities(self, task: Task, evidence: Sequence[Evidence]) -> Matrix:
        logprobs = self.logprobs(task, evidence)
        assert logprobs is not None
        return np.exp(logprobs)


def feature_matrix(features: Sequence[Feature], evidence: Sequence[Evidence], logprobs: Matrix | None) -> Matrix:
    def block(name: Feature) -> Matrix:
        if name == "logprobs" and logprobs is not None:
            return np.maximum(logprobs, LOWEST_LOGPROB)
        return np.array([getattr(item, name) for item in evidence], float)

    return np.hstack(list(map(block, features)))


def read_heads(path: Path) -> Heads:
    class Header(Struct):
        format: int

    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=Header).format > FORMAT:
            raise InputError(f"{path} was made by a later localjudge. Upgrade, or run `calibrate` again.")
        heads = msgspec.json.decode(data, type=Heads)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is not a calibration that `calibrate` wrote: {error}") from None
    for task, stages in heads.stages.items():
        for stage in stages:
            if not len(stage.weights) == len(stage.bias) == len(LABELS[task]) or len(set(map(len, stage.weights))) != 1:
                raise InputError(f"{path} is damaged: its {task} head has the wrong shape. Run `calibrate` again.")
    return heads
