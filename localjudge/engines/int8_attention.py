"""Attention beside int8 layers, with compiled loops around oneDNN's products."""

import sys
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
import torch
from numba import prange
from torch import Tensor

from localjudge.engines.attention import Memory, TreeAttention
from localjudge.engines.heap import return_freed_memory
from localjudge.engines.kernels import exp, f32, kernel, narrow, step, wide

KEY_TYPE = torch.bfloat16  # of keys and values that are kept, even on a CPU that cannot multiply it


class Int8TreeAttention(TreeAttention):
    def _mix(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
        weights = queries @ keys.mT
        _masked_softmax(weights, mask, scale)
        return weights @ values


class StreamingAttention:
    """For decoding. One loop streams through the sequences' own keys, which lie end to end with room to grow."""

    spare_tokens: ClassVar = 0

    def __init__(self, limits: Sequence[int], device: torch.device) -> None:
        return_freed_memory()  # the keys are too large for the holes that earlier passes left
        room = torch.tensor(limits, device=device)
        self._firsts, self._size = room.cumsum(0) - room, sum(limits)
        self._shared: Memory = []  # as (heads, tokens, width)
        self._own: Memory = []

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, places: Tensor
    ) -> None:
        if layer == len(self._own):
            keys, values = (each.new_empty(self._size, *each.shape[1:], dtype=KEY_TYPE) for each in (key, value))
            self._own.append((keys, values))
            self._shared.append((key[shared].transpose(0, 1).contiguous(), value[shared].transpose(0, 1).contiguous()))
        for pool, given in zip(self._own[layer], (key, value), strict=True):
            pool.index_copy_(0, self._firsts[rows] + places, given.index_select(0, slots).to(KEY_TYPE))

    def advance(self, sequences: Tensor, places: Tensor) -> Tensor:
        self._starts = self._firsts[sequences]
        self._lasts = self._starts + places
        self._scratch: dict[tuple[torch.Size, torch.Size], Scratch] = {}
        return self._shared[0][0].shape[1] + places

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        shared_keys, shared_values = self._shared[layer]
        if (shapes := (query.shape, shared_keys.shape)) not in self._scratch:
            self._scratch[shapes] = Scratch(query, shared_keys, shared_values)
        scratch = self._scratch[shapes]
        scratch.queries_by_token.copy_(query.view_as(scratch.queries_by_token))
        torch.bmm(scratch.queries, shared_keys.mT, out=scratch.weights)
        own = key.contiguous(), value.contiguous(), *self._own[layer], self._starts, self._lasts
        _attend(scratch.queries, scratch.weights, scratch.mixed, *own, scale, window or sys.maxsize)
        scratch.mixed.baddbmm_(scratch.weights, shared_values)
        mixed: Tensor = scratch.mixed_by_token.clone(memory_format=torch.contiguous_format)
        return mixed.view(*query.shape[:2], -1)


class Scratch:
    """For all layers of a step, by key head: the queries, the shared keys' weights and the mixed values."""

    def __init__(self, query: Tensor, shared_keys: Tensor, shared_values: Tensor) -> None:
        key_heads, shared, width = shared_keys.shape
        self.queries, self.weights, self.mixed = (
            query.new_empty(key_heads, len(query) * query.shape[1] // key_heads, columns)
            for columns in (width, shared, shared_values.shape[2])
        )
        self.queries_by_token, self.mixed_by_token = (
            each.unflatten(1, (len(query), -1)).transpose(0, 1) for each in (self.queries, self.mixed)
        )


@kernel
def _masked_softmax(scores: Any, mask: Any, scale: float, threads: int) -> None:
    blocks, heads, rows, keys = scores.shape
    for head in prange(heads):
        weights = np.empty(keys, f32)
        for block in range(blocks):
            for row in range(rows):
                given, hidden = scores[block, head, row], mask[block, 0, row]
                for n in range(keys):
                    weights[n] = wide(given[n]) + wide(hidden[n])
                _softmax(weights, f32(scale))
                for n in range(keys):
                    given[n] = narrow(f32(0) if hidden[n] else weights[n], given)


@kernel
def _attend(
    queries: Any,
    shared: Any,
    mixed: Any,
    key: Any,
    value: Any,
    keys: Any,
    values: Any,
    starts: Any,
    lasts: Any,
    scale: float,
    window: int,
    threads: int,
) -> None:
    """Turns the scores of the shared keys into their weights, and gives what each sequence's own values add."""
    tokens, key_heads, width = key.shape
    for token in prange(tokens):
        _copy(key[token].ravel(), keys[lasts[token]].ravel())
        _copy(value[token].ravel(), values[lasts[token]].ravel())
    sharing = queries.shape[1] // tokens
    heads, lead = key_heads * sharing, shared.shape[2]
    for thread in prange(threads):
        for token in range(thread, tokens, threads):
            first, end = starts[token], lasts[token] + 1
            scores, vectors = np.empty((heads, lead + end - first), f32), np.empty((heads, width), f32)
            sums = np.empty((heads, value.shape[2]), f32)
            for head in range(heads):
                _copy(queries[head // sharing, token * sharing + head % sharing], vectors[head])
                _copy(shared[head // sharing, token * sharing + head % sharing], scores[head, :lead])
            _score(vectors, keys[first:end], scores, lead)
            hidden = max(0, scores.shape[1] - window)
            for head in range(heads):
                scores[head, :hidden].fill(0)
                _softmax(scores[head, hidden:], f32(scale))
            _mix(sums, values[first:end], scores, lead)
            for head in range(heads):
                _copy(sums[head], mixed[head // sharing, token * sharing + head % sharing])
                _copy(scores[head, :lead], shared[head // sharing, token * sharing + head % sharing])


@step
def _ordered(bits: Any) -> Any:
    """A float's bits as an integer that sorts as it does, and back. Only integers' maxima are vectorised."""
    return np.int32(bits ^ (bits >> 31 & 0x7FFFFFFF))


@step
def _softmax(scores: Any, scale: Any) -> None:
    bits, highest = scores.view(np.int32), np.int32(-(2**31))
    for n in range(len(bits)):
        highest = max(highest, _ordered(bits[n]))
    most, total = np.int32(_ordered(highest)).view(f32), f32(0)
    for n in range(len(scores)):
        scores[n] = exp((scores[n] - most) * scale)
        total += scores[n]
    for n in range(len(scores)):
        scores[n] /= total


@step
def _copy(source: Any, target: Any) -> None:
    for n in range(len(source)):
        target[n] = narrow(wide(source[n]), target)


@step
def _score(queries: Any, keys: Any, scores: Any, lead: int) -> None:
    tokens, key_heads, width = keys.shape
    sharing = len(queries) // key_heads
    for token in range(tokens):
        for sharer in range(sharing):
            for key_head in range(key_heads):
                head, total = key_head * sharing + sharer, f32(0)
                query, key = queries[head], keys[token, key_head]
                for n in range(width):
                    total += query[n] * wide(key[n])
                scores[head, lead + token] = total


@step
def _mix(mixed: Any, values: Any, weights: Any, lead: int) -> None:
    tokens, key_heads, width = values.shape
    sharing = len(mixed) // key_heads
    mixed.fill(0)
    for token in range(tokens):
        for sharer in range(sharing):
            for key_head in range(key_heads):
                head = key_head * sharing + sharer
                total, value, weight = mixed[head], values[token, key_head], weights[head, lead + token]
                for n in range(width):
                    total[n] += weight * wide(value[n])
