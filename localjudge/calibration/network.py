"""Trains a head with one inner layer."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import cross_entropy, dropout

from localjudge.calibration.heads import Matrix

EPOCHS = 20
BATCH = 256
DROPOUT, INPUT_DROPOUT = 0.1, 0.3
SMOOTHING = 0.03  # some labels are wrong, so no verdict is certain
DECAY = 0.25
INNER_RATE, OUTPUT_RATE = 0.05, 0.01


def train(values: Matrix, start: Matrix, labels: NDArray[np.int64], weights: Matrix, units: int) -> list[Matrix]:
    """The inner and the output layer, each with its bias as the last row. `start` is added to the logits."""
    inputs, offsets, targets, shares = map(torch.from_numpy, (values, start, labels, weights / weights.mean()))
    steps = EPOCHS * len(labels) // BATCH
    with torch.random.fork_rng([]), torch.enable_grad():
        torch.manual_seed(0)
        inner, inner_bias = (
            (torch.randn(values.shape[1], units) / 2).requires_grad_(),
            torch.zeros(units).requires_grad_(),
        )
        output = torch.nn.Linear(units, start.shape[1])
        groups: list[dict[str, Any]] = [
            {"params": [inner], "lr": INNER_RATE},
            {"params": [inner_bias, *output.parameters()]},
        ]
        optimiser = torch.optim.AdamW(groups, OUTPUT_RATE, weight_decay=DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
        for batch in torch.randint(len(labels), (steps, BATCH)):
            thinned = inner * dropout(torch.ones(len(inner), 1), INPUT_DROPOUT)
            logits = offsets[batch] + output(dropout((inputs[batch] @ thinned + inner_bias).relu(), DROPOUT))
            losses = cross_entropy(logits, targets[batch], reduction="none", label_smoothing=SMOOTHING)
            optimiser.zero_grad()
            (losses * shares[batch]).mean().backward()
            optimiser.step()
            schedule.step()
    return [torch.vstack(layer).detach().numpy() for layer in ((inner, inner_bias), (output.weight.T, output.bias))]
