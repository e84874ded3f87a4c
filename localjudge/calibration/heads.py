"""Heads: small models from what the engine and embedder give to the probabilities of a verdict's labels."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from localjudge.engines.protocol import Vector
from localjudge.errors import InputError

Task = Literal["count", "follow_up", "part", "miss", "statement", "courtesy", "noncommittal"]
Feature = Literal["logprobs", "hidden", "cosines"]
Matrix = NDArray[np.floating[Any]]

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
WEIGHT_TYPE = "<f2"
LOWEST_LOGPROB = -20.0
SURE_AT_A_GLANCE = 0.85


class Evidence(NamedTuple):
    logprobs: Vector | None
    hidden: Vector | None
    cosines: Vector | None
    is_glance: bool = False  # read without its cue


class Layer(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    weights: bytes  # little-endian float16, a row for each input; base64 in the file
    bias: list[float]

    def __post_init__(self) -> None:
        if not self.bias or len(self.weights) % (2 * len(self.bias)):
            raise ValueError("a head's weights do not match its bias")

    @cached_property
    def matrix(self) -> Vector:
        return np.frombuffer(self.weights, WEIGHT_TYPE).reshape(-1, len(self.bias)).astype(np.float32)

    def __call__(self, inputs: Matrix) -> Matrix:
        if inputs.shape[1] != len(self.matrix):
            raise InputError("The calibration does not match this judge's features. Run `calibrate` again.")
        outputs: Matrix = inputs.astype(np.float32) @ self.matrix + np.array(self.bias)
        return outputs


class Stage(Struct, frozen=True, forbid_unknown_fields=True):
    """Adds to the log-probabilities so far: those of the stage before, or else the judge's own, if it gives any."""

    features: tuple[Feature, ...]
    output: Layer
    inner: Layer | None = None  # of rectified units

    def logprobs(self, evidence: Sequence[Evidence], earlier: Matrix | None) -> Matrix:
        inputs = feature_matrix(self.features, evidence, earlier)
        logits = self.output(np.maximum(self.inner(inputs), 0) if self.inner else inputs)
        if earlier is not None:
            logits += np.maximum(earlier, LOWEST_LOGPROB)
        total: Matrix = np.logaddexp.reduce(logits, axis=1, keepdims=True)
        return np.subtract(logits, total)

    def doubts(self, cosines: Vector | None, hidden: Vector) -> bool:
        return bool(np.exp(self.logprobs([Evidence(None, hidden, cosines)], None).max()) < SURE_AT_A_GLANCE)


class Heads(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """With no stages, the judge is taken at its word."""

    format: int = FORMAT
    model: str = ""
    prompts: str = ""
    embedder: str | None = None
    layers: tuple[int, ...] = ()
    stages: dict[Task, tuple[Stage, ...]] = {}
    glances: dict[Task, Stage] = {}  # these judge without a cue, and the stages only where they are in doubt

    def logprobs(self, task: Task, evidence: Sequence[Evidence]) -> Matrix | None:
        logprobs = None if evidence[0].logprobs is None else np.array([item.logprobs for item in evidence], float)
        for stage in self.stages.get(task, ()):
            logprobs = stage.logprobs(evidence, logprobs)
        return logprobs

    def probabilities(self, task: Task, evidence: Sequence[Evidence]) -> Matrix:
        logprobs = np.empty((len(evidence), len(LABELS[task])))
        glanced = np.array([item.is_glance for item in evidence])
        if glanced.any():
            logprobs[glanced] = self.glances[task].logprobs(list(compress(evidence, glanced)), None)
        if not glanced.all():
            cued = self.logprobs(task, list(compress(evidence, ~glanced)))
            assert cued is not None
            logprobs[~glanced] = cued
        return np.exp(logprobs)


def feature_matrix(features: Sequence[Feature], evidence: Sequence[Evidence], logprobs: Matrix | None) -> Matrix:
    def block(name: Feature) -> Matrix:
        if name == "logprobs" and logprobs is not None:
            return np.maximum(logprobs, LOWEST_LOGPROB)
        return np.array([getattr(item, name) for item in evidence], np.float32)

    return np.hstack(list(map(block, features)), dtype=np.float32)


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
    stages = [*heads.glances.items(), *((task, stage) for task, each in heads.stages.items() for stage in each)]
    if any(len(stage.output.bias) != len(LABELS[task]) for task, stage in stages):
        raise InputError(f"{path} is damaged: a head has the wrong number of labels. Run `calibrate` again.")
    return heads
