"""Reads a choice among labels from one step of a model."""

from collections.abc import Sequence

import numpy as np

from localjudge.engines.protocol import Vector


class LabelTokens:
    """Every token that may begin one of the labels. It settles the label, so one step gives the distribution."""

    def __init__(self, starts: Sequence[Sequence[int]]) -> None:
        self.ids = [token for tokens in starts for token in tokens]
        self._offsets = np.cumsum([0, *map(len, starts[:-1])])

    def logprobs(self, scores: Vector) -> Vector:
        """From the logits or log-probabilities of `ids`, along the last axis."""
        labels: Vector = np.logaddexp.reduceat(scores, self._offsets, axis=-1)
        total: Vector = np.logaddexp.reduce(labels, axis=-1, keepdims=True)
        return labels - total
