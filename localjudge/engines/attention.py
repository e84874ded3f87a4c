"""Attention of our own for stock transformers models, and its form for a packed tree of prompts."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from localjudge.engines.tree import FlatTree

IMPLEMENTATION = "localjudge"
# Queries in a block, and blocks at a time. A CPU takes one, which stays in its cache; a GPU takes them all.
CPU_BLOCKS, GPU_BLOCKS = (96, 1), (32, sys.maxsize)

Memory = list[tuple[Tensor, Tensor]]  # for each layer, keys and values as (tokens, heads, width)
Sink = Callable[[int, Tensor, Tensor], None]


class Attention(Protocol):
    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        """Takes and gives (tokens, heads, width)."""


class DecodingAttention(Attention, Protocol):
    """For a few new tokens of many sequences. They share an instruction, whose keys stand once."""

    spare_tokens: ClassVar[int]  # the most room that a sequence takes beyond its limit

    def __init__(self, limits: Sequence[int], device: torch.device) -> None:
        """Each sequence may grow to its limit, in tokens."""

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, places: Tensor
    ) -> None:
        """Takes a prefill's keys and values: each of `slots` goes to a place in one of the sequences, or `rows`."""

    def advance(self, sequences: Tensor, places: Tensor) -> Tensor:
        """Prepares for tokens at these places, and gives their positions. Each sees its sequence up to its place."""


class Attentions(NamedTuple):
    tree: Callable[[FlatTree], Attention]  # it gets the keys and values of all the tree's slots
    decoding: type[DecodingAttention]


def _attend(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, _mask: None, *, attention: Attention, **options: Any
) -> tuple[Tensor, None]:
    layer: Any = module.layer_idx
    q, k, v = (tensor[0].transpose(0, 1).to(value.dtype) for tensor in (query, key, value))
    return attention(layer, q, k, v, options["scaling"], options.get("sliding_window"))[None], None


AttentionInterface.register(IMPLEMENTATION, _attend)


class Blocks(NamedTuple):
    """Rows of a (tokens * heads, width) matrix, as (blocks, key heads, n), and who sees whom."""

    queries: Tensor
    keys: Tensor
    mask: Tensor


class TreeAttention:
    """Each block of queries meets only its ancestors' keys, so the cost does not grow with the batch."""

    def __init__(self, tree: FlatTree) -> None:
        self._tree = tree
        self._blocks: dict[int | None, list[Blocks]] = {}

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        if window not in self._blocks:
            self._blocks[window] = list(self._cut(query, key.shape[1], window))
        query = query.contiguous()
        mixed = query.new_empty(*query.shape[:2], value.shape[2])
        for rows, columns, mask in self._blocks[window]:
            block = self._mix(_gather(query, rows), _gather(key, columns), _gather(value, columns), mask, scale)
            mixed.flatten(0, 1).index_copy_(0, rows.flatten(), block.flatten(0, 2))
        return mixed

    def _cut(self, query: Tensor, key_heads: int, window: int | None) -> Iterator[Blocks]:
        heads, device = query.shape[1], query.device
        for arrays in self._tree.blocks(*(CPU_BLOCKS if query.is_cpu else GPU_BLOCKS), window):
            queries, keys, visible = (torch.from_numpy(array).to(device)[:, None] for array in arrays)
            # Heads that share keys become further queries, which every attention kernel can take.
            rows = (queries * heads + torch.arange(heads, device=device)[:, None]).view(len(queries), key_heads, -1)
            columns = keys * key_heads + torch.arange(key_heads, device=device)[:, None]
            mask = torch.where(visible, 0.0, -torch.inf).to(query.dtype).repeat(1, 1, heads // key_heads, 1)
            yield Blocks(rows, columns, mask)

    def _mix(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
        if queries.is_cpu and queries.dtype == torch.bfloat16:  # plain products reach oneDNN, and take half the time
            return (queries.mul_(scale) @ keys.mT).add_(mask).softmax(-1) @ values
        return scaled_dot_product_attention(queries, keys, values, mask, scale=scale)


def _gather(tensor: Tensor, rows: Tensor) -> Tensor:
    return tensor.flatten(0, 1).index_select(0, rows.flatten()).view(*rows.shape, -1)
