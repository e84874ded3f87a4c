"""Where a prompt lies in a tree, and what is read there after a pass."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from localjudge.engines.attention import Memory
from localjudge.engines.protocol import Prompt, Readout, Vector
from localjudge.engines.tokens import Encoded, Prompter, Tokens
from localjudge.engines.tree import Node


class FirstLook(NamedTuple):
    readouts: Sequence[Readout]
    needing_cues: list[int]  # numbers of branches
    memories: list[Memory]  # of each piece


class Job(NamedTuple):
    number: int
    prompt: Prompt
    encoded: Encoded
    waiting: Mapping[int, tuple[int, Tokens]] = {}  # leaves that a first look leaves out, by their branches' numbers
    first: FirstLook | None = None  # in a second look

    @property
    def own_tokens(self) -> list[int]:
        """From the end of the instruction to the end of the last leaf."""
        return self.encoded.path(-1)[len(self.encoded.trunk[0]) :]

    @property
    def size(self) -> int:
        """Its tokens after the instruction, of which some may be cached or shared."""
        pieces = () if self.first else self.encoded.trunk[1:]
        return sum(map(len, pieces)) + sum(len(tokens) for _, tokens in set(self.encoded.leaves))

    @property
    def most_tokens(self) -> int:
        return len(self.own_tokens) + (self.prompt.writing.max_tokens if self.prompt.writing else 0)

    @property
    def unread_segments(self) -> int:
        return 1 + min((branch.since for branch in self.prompt.branches), default=len(self.prompt.pieces))


class Placed(NamedTuple):
    job: Job
    trunk: list[Node]
    leaves: list[Node]


def read_out(
    batch: Sequence[Placed], states: Sequence[Tensor], final: Tensor | None, prompter: Prompter, output_weights: Tensor
) -> list[list[Readout]]:
    branches = [
        (branch.labels, leaf.slots.stop - 1)
        for placed in batch
        for branch, leaf in zip(placed.job.prompt.branches, placed.leaves, strict=False)
    ]
    slots_by_labels = defaultdict(list)
    for labels, slot in branches:
        slots_by_labels[labels].append(slot)
    logprobs: dict[tuple[tuple[str, ...], int], Vector] = {}
    for labels, slots in slots_by_labels.items():
        if labels and final is not None:
            tokens = prompter.constraints.labels(labels)
            logits = _array(final[slots].float() @ output_weights[tokens.ids].float().T)
            logprobs.update(zip(((labels, slot) for slot in slots), tokens.logprobs(logits), strict=True))
    hidden = _pooled(batch, states) if states and branches else [None] * len(branches)
    left_out = (number in job.waiting for job, _, _ in batch for number in range(len(job.prompt.branches)))
    readouts = map(Readout, map(logprobs.get, branches), hidden, left_out)
    return [[next(readouts) for _ in placed.job.prompt.branches] for placed in batch]


def _pooled(batch: Sequence[Placed], states: Sequence[Tensor]) -> list[Vector]:
    pools, ends = [], []
    for job, trunk, leaves in batch:
        for branch, leaf in zip(job.prompt.branches, leaves, strict=False):
            cue, pieces = slots_of([leaf]), slots_of(trunk[1 + branch.since : 1 + branch.after])
            pools += [cue[-1:], cue][: len(cue)]
            pools += [pieces[-1:], pieces]
            ends.append(len(pools))
    members = torch.tensor([slot for pool in pools for slot in pool], device=states[0].device)
    offsets = torch.tensor([0, *accumulate(map(len, pools[:-1]))], device=members.device)
    means = _array(torch.stack([embedding_bag(members, layer.float(), offsets) for layer in states]))
    return [means[:, start:end].flatten() for start, end in pairwise([0, *ends])]


def slots_of(nodes: Sequence[Node]) -> list[int]:
    return [slot for node in nodes for slot in range(node.slot, node.slots.stop)]


def _array(tensor: Tensor) -> Vector:
    return tensor.float().cpu().numpy()
