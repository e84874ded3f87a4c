"""Attention on a CUDA GPU. One Triton kernel reads keys where they lie, for a tree of prompts and while decoding."""

import math
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import torch
import triton
import triton.language as tl
from torch import Tensor

from localjudge.engines.attention import Memory
from localjudge.engines.tree import FlatTree

TILE_BYTES = 16_384  # of queries or keys at a time, so that every card's shared memory holds the kernel
SMALLEST_TILE, LARGEST_TILE = 16, 64
WARPS, STAGES = 4, 2
NO_WINDOW = 2**31 - 1


class Layout(NamedTuple):
    """For each slot, as in `FlatTree`."""

    order: Tensor
    ends: Tensor
    positions: Tensor


class Blocks(NamedTuple):
    """The slots of the queries, in blocks of `size`. A block meets the slots of `keys` from its start to its stop."""

    queries: Tensor
    keys: Tensor
    starts: Tensor
    stops: Tensor
    size: int


class TritonTreeAttention:
    def __init__(self, tree: FlatTree) -> None:
        self._tree = tree
        self._plan: tuple[Layout, Blocks] | None = None

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        self._plan = self._plan or self._cut(query, max(1, _tile(query) // _sharers(query, key)))
        return _attend(query, key, value, *self._plan, scale, window)

    def _cut(self, query: Tensor, size: int) -> tuple[Layout, Blocks]:
        arrays = self._tree.order, self._tree.ends, self._tree.positions
        layout = Layout(*(torch.from_numpy(array).to(query.device, torch.int32) for array in arrays))
        queries = torch.arange(len(query), device=query.device)
        firsts = queries[::size, None]
        lasts = (firsts + size).clamp(max=len(query)) - 1
        seen = (layout.order <= layout.order[lasts]) & (layout.ends > layout.order[firsts])
        counts = seen.sum(1)
        stops = counts.cumsum(0)
        return layout, Blocks(queries, seen.nonzero()[:, 1].int(), stops - counts, stops, size)


class TritonDecodingAttention:
    """The instruction's keys come first. The sequences' own lie end to end after them, each with room to grow."""

    spare_tokens: ClassVar = 0

    def __init__(self, limits: Sequence[int], device: torch.device) -> None:
        self._room, self._size, self._longest = torch.tensor(limits, device=device), sum(limits), max(limits)
        self._firsts = self._room.cumsum(0) - self._room
        self._pools: Memory = []

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, places: Tensor
    ) -> None:
        if not self._pools:
            self._lay_out(len(key[shared]))
        if layer == len(self._pools):
            keys, values = (each.new_empty(self._shared + self._size, *each.shape[1:]) for each in (key, value))
            keys[: self._shared], values[: self._shared] = key[shared], value[shared]
            self._pools.append((keys, values))
        self._put(layer, self._shared + self._firsts[rows] + places, key[slots], value[slots])

    def advance(self, sequences: Tensor, places: Tensor) -> Tensor:
        firsts, positions = self._firsts[sequences], self._shared + places
        numbers = torch.arange(self._shared + self._longest, device=places.device)
        keys = (numbers + firsts[:, None] * (numbers >= self._shared)).int()
        starts = torch.arange(len(places), device=places.device) * len(numbers)
        self._blocks = Blocks(firsts + positions, keys, starts, starts + positions + 1, 1)
        return positions

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        self._put(layer, self._blocks.queries, key, value)
        return _attend(query, *self._pools[layer], self._layout, self._blocks, scale, window)

    def _lay_out(self, shared: int) -> None:
        order = torch.arange(shared + self._size, dtype=torch.int32, device=self._room.device)
        positions = order.clone()
        positions[shared:] -= self._firsts.repeat_interleave(self._room)
        self._shared, self._layout = shared, Layout(order, torch.full_like(order, len(order)), positions)

    def _put(self, layer: int, slots: Tensor, key: Tensor, value: Tensor) -> None:
        keys, values = self._pools[layer]
        keys.index_copy_(0, slots, key)
        values.index_copy_(0, slots, value)


def _sharers(query: Tensor, key: Tensor) -> int:
    return int(triton.next_power_of_2(query.shape[1] // key.shape[1]))


def _tile(query: Tensor) -> int:
    row_bytes: int = triton.next_power_of_2(query.shape[2]) * query.element_size()
    return max(SMALLEST_TILE, min(LARGEST_TILE, TILE_BYTES // row_bytes))


def _attend(
    query: Tensor, key: Tensor, value: Tensor, layout: Layout, blocks: Blocks, scale: float, window: int | None
) -> Tensor:
    (tokens, heads, width), (_, key_heads, value_width) = query.shape, value.shape
    mixed, sharers = query.new_empty(tokens, heads, value_width), _sharers(query, key)
    _attend_block[len(blocks.starts), key_heads](
        query.contiguous(),
        key,
        value,
        mixed,
        *layout,
        *blocks[:4],
        tokens,
        scale * math.log2(math.e),
        window or NO_WINDOW,
        BLOCK=blocks.size,
        HEADS=heads,
        KEY_HEADS=key_heads,
        WIDTH=width,
        VALUE_WIDTH=value_width,
        SHARERS=sharers,
        ROWS=max(SMALLEST_TILE, blocks.size * sharers),
        COLUMNS=max(SMALLEST_TILE, triton.next_power_of_2(max(width, value_width))),
        TILE=_tile(query),
        num_warps=WARPS,
        num_stages=STAGES,
    )
    return mixed


@triton.jit(do_not_specialize=["tokens", "window"])
def _attend_block(
    query: tl.tensor,
    key: tl.tensor,
    value: tl.tensor,
    mixed: tl.tensor,
    order: tl.tensor,
    ends: tl.tensor,
    positions: tl.tensor,
    query_slots: tl.tensor,
    key_slots: tl.tensor,
    starts: tl.tensor,
    stops: tl.tensor,
    tokens: tl.tensor,
    scale: tl.tensor,
    window: tl.tensor,
    BLOCK: tl.constexpr,
    HEADS: tl.constexpr,
    KEY_HEADS: tl.constexpr,
    WIDTH: tl.constexpr,
    VALUE_WIDTH: tl.constexpr,
    SHARERS: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
    TILE: tl.constexpr,
) -> None:
    """One block against one key head. A row is a token with one of the query heads that share it."""
    block, key_head = tl.program_id(0), tl.program_id(1)
    row, column = tl.arange(0, ROWS), tl.arange(0, COLUMNS)[None, :]
    token, sharer = block * BLOCK + row // SHARERS, row % SHARERS
    is_row = (row < BLOCK * SHARERS) & (token < tokens) & (sharer < HEADS // KEY_HEADS)
    heads = (token.to(tl.int64) * HEADS + key_head * (HEADS // KEY_HEADS) + sharer)[:, None]
    queries = tl.load(query + heads * WIDTH + column, is_row[:, None] & (column < WIDTH), 0.0)
    own = tl.load(query_slots + token, is_row, 0)
    rank, position = tl.load(order + own)[:, None], tl.load(positions + own)[:, None]

    highest, total = tl.full([ROWS], -1e30, tl.float32), tl.zeros([ROWS], tl.float32)
    sums = tl.zeros([ROWS, COLUMNS], tl.float32)
    first, stop = tl.load(starts + block).to(tl.int32), tl.load(stops + block).to(tl.int32)
    for start in range(first, stop, TILE):
        number = start + tl.arange(0, TILE)
        slot = tl.load(key_slots + number, number < stop, 0)
        key_heads = (slot.to(tl.int64) * KEY_HEADS + key_head)[:, None]
        keys = tl.load(key + key_heads * WIDTH + column, column < WIDTH, 0.0)
        scores = tl.dot(queries, tl.trans(keys), input_precision="ieee")
        end = tl.load(ends + slot, number < stop, 0)
        visible = (tl.load(order + slot)[None, :] <= rank) & (rank < end[None, :])
        visible &= position - tl.load(positions + slot)[None, :] < window
        scores = tl.where(visible, scores * scale, -float("inf"))
        higher = tl.maximum(highest, tl.max(scores, 1))
        weights, fading = tl.exp2(scores - higher[:, None]), tl.exp2(highest - higher)
        values = tl.load(value + key_heads * VALUE_WIDTH + column, column < VALUE_WIDTH, 0.0)
        sums = tl.dot(weights.to(values.dtype), values, sums * fading[:, None], input_precision="ieee")
        highest, total = higher, total * fading + tl.sum(weights, 1)
    tl.store(mixed + heads * VALUE_WIDTH + column, sums / total[:, None], is_row[:, None] & (column < VALUE_WIDTH))
