"""Reads a prompt without the cues that it may not need, then adds those that it does, on the same keys."""

from collections.abc import Sequence

import torch
from torch import Tensor

from localjudge.engines.attention import Memory
from localjudge.engines.protocol import Readout
from localjudge.engines.readouts import FirstLook, Job, Placed
from localjudge.engines.tokens import Encoded
from localjudge.engines.tree import FlatTree, Node


class PassKeys:
    """Those of a pass, for the second looks that follow it. It copies only what the pass computes."""

    def __init__(self, tree: FlatTree, past: Sequence[Memory], depth: int, key_type: torch.dtype) -> None:
        self._cached, self._fresh = dict(zip(tree.cached, past, strict=True)), Memory()
        self._tokens, self._depth, self._key_type = len(tree.tokens), depth, key_type

    def keep(self, layer: int, key: Tensor, value: Tensor) -> None:
        if not self._fresh:  # for all layers at once, or the copies would split the heap's holes
            keys, values = (
                each.new_empty(self._depth, self._tokens, *each.shape[1:], dtype=self._key_type)
                for each in (key, value)
            )
            self._fresh = list(zip(keys, values, strict=True))
        for kept, given in zip(self._fresh[layer], (key, value), strict=True):
            kept.copy_(given[: self._tokens])

    def of(self, node: Node) -> Memory:
        return self._cached.get(node) or [(key[node.slots], value[node.slots]) for key, value in self._fresh]


def without_optional_cues(job: Job) -> Job:
    trunk, leaves = job.encoded
    waiting = {number: leaves[number] for number, branch in enumerate(job.prompt.branches) if branch.needs_cue}
    bare = [(depth, () if number in waiting else tokens) for number, (depth, tokens) in enumerate(leaves)]
    return job._replace(encoded=Encoded(trunk, bare), waiting=waiting)


def second_look(placed: Placed, readouts: Sequence[Readout], keys: PassKeys) -> Job | None:
    """For the cues that turn out to be needed, if any."""
    job, branches = placed.job, placed.job.prompt.branches
    needed = [
        number
        for number, (branch, readout) in enumerate(zip(branches, readouts, strict=True))
        if number in job.waiting
        and branch.needs_cue
        and readout.hidden is not None
        and branch.needs_cue(readout.hidden)
    ]
    if not needed:
        return None
    memories = list(map(keys.of, placed.trunk[1:]))
    cues_alone = tuple(branches[number]._replace(since=branches[number].after) for number in needed)
    encoded = Encoded(job.encoded.trunk, [job.waiting[number] for number in needed])
    return Job(
        job.number, job.prompt._replace(branches=cues_alone), encoded, first=FirstLook(readouts, needed, memories)
    )


def with_first_look(job: Job, readouts: list[Readout], layers: int) -> list[Readout]:
    """A second look reads no pieces, so their states come from the first."""
    if not job.first:
        return readouts
    merged = list(job.first.readouts)
    for number, readout in zip(job.first.needing_cues, readouts, strict=True):
        earlier = merged[number].hidden
        assert earlier is not None and readout.hidden is not None
        readout.hidden.reshape(layers, -1)[:, -len(earlier) // layers :] = earlier.reshape(layers, -1)
        merged[number] = readout
    return merged
