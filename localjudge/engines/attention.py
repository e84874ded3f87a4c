"""Attention for stock transformers models whose input is a packed tree, or one new token of many sequences."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from localjudge.engines.tree import FlatTree

IMPLEMENTATION = "localjudge"
KEY_TYPE = "localjudge_key_type"  # set on a model's config where attention is to compute in a narrower type
QUERY_BLOCK = 32
CPU_BLOCKS = 8  # at a time, so that their keys stay in the processor's cache
GROWTH = 16  # decoding attends over its whole buffer: a slice would be copied, and each new shape compiled

Memory = list[tuple[Tensor, Tensor]]  # for each layer, keys and values as (tokens, heads, width)
Sink = Callable[[int, Tensor, Tensor], None]


class Attention(Protocol):
    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        """Takes and gives (tokens, heads, width)."""


def _attend(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, _mask: None, *, attention: Attention, **options: Any
) -> tuple[Tensor, None]:
    layer: Any = module.layer_idx
    dtype = getattr(module.config, KEY_TYPE, query.dtype)
    q, k, v = (
        tensor[0].transpose(0, 1).to(dtype, memory_format=torch.contiguous_format) for tensor in (query, key, value)
    )
    return attention(layer, q, k, v, options["scaling"], options.get("sliding_window"))[None].to(query.dtype), None


AttentionInterface.register(IMPLEMENTATION, _attend)


class TreeAttention:
    """Each block of queries meets only its ancestors' keys, so the cost does not grow with the batch."""

    def __init__(self, tree: FlatTree, past: Sequence[Memory], sink: Sink, device: torch.device) -> None:
        self._past, self._sink = past, sink
        self._queries, self._keys, self._visible, self._positions = (
            torch.from_numpy(array).to(device) for array in (*tree.blocks(QUERY_BLOCK), tree.positions)
        )
        self._masks: dict[int | None, Tensor] = {}

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        tokens, heads, _ = query.shape
        key_heads = key.shape[1]
        key = torch.cat([key, *(memory[layer][0] for memory in self._past)])
        value = torch.cat([value, *(memory[layer][1] for memory in self._past)])
        self._sink(layer, key, value)
        if window not in self._masks:
            self._masks[window] = self._mask(window, heads // key_heads, query.dtype)
        step = CPU_BLOCKS if query.is_cpu else len(self._queries)
        mixed: list[Tensor] = []
        for rows, columns, mask in zip(
            *(t.split(step) for t in (self._queries, self._keys, self._masks[window])), strict=True
        ):
            # Heads that share keys become further queries, which every attention kernel can take.
            queries = _gather(query, rows).unflatten(2, (key_heads, -1)).permute(0, 2, 3, 1, 4).flatten(2, 3)
            keys, values = (_gather(tensor, columns).transpose(1, 2) for tensor in (key, value))
            block = _mix(queries, keys, values, mask, scale)
            mixed.append(block.unflatten(2, (-1, QUERY_BLOCK)).permute(0, 3, 1, 2, 4).flatten(2, 3).flatten(0, 1))
        return torch.cat(mixed)[:tokens]

    def _mask(self, window: int | None, repeats: int, dtype: torch.dtype) -> Tensor:
        visible = self._visible
        if window:
            distance = self._positions[self._queries][..., None] - self._positions[self._keys][:, None]
            visible = visible & (distance < window)
        return torch.where(visible, 0.0, -torch.inf).to(dtype).repeat(1, repeats, 1)[:, None]


def _mix(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
    if queries.is_cpu and queries.dtype == torch.bfloat16:  # plain products reach oneDNN, and take half the time
        return ((queries * scale) @ keys.contiguous().mT).add_(mask).softmax(-1) @ values
    return scaled_dot_product_attention(queries, keys, values, mask, scale=scale)


def _gather(tensor: Tensor, slots: Tensor) -> Tensor:
    return tensor.index_select(0, slots.flatten()).view(*slots.shape, *tensor.shape[1:])


class DecodingAttention:
    """Sequences that share an instruction, whose keys stand once. Their own keys end in the same column."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        self._column = max(lengths)
        self._starts = self._column - torch.tensor(lengths, device=device)
        self._shared: Memory = []  # as (heads, tokens, width)
        self._own: Memory = []  # as (sequences, heads, columns, width)

    @property
    def positions(self) -> Tensor:
        return self._shared[0][0].shape[1] + self._column - self._starts

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, back: Tensor
    ) -> None:
        """Takes a prefill's keys and values: `slots` go to `rows`, each `back` columns from the end."""
        if key.is_cpu:  # products with one query a sequence are twice as fast in float32
            key, value = key.float(), value.float()
        if layer == len(self._own):
            shape = (len(self._starts), key.shape[1], (self._column // GROWTH + 1) * GROWTH)
            self._own.append((key.new_zeros(*shape, key.shape[2]), value.new_zeros(*shape, value.shape[2])))
            self._shared.append((key[shared].transpose(0, 1).contiguous(), value[shared].transpose(0, 1).contiguous()))
        for buffer, tensor in zip(self._own[layer], (key, value), strict=True):
            buffer[rows, :, self._column - back] = tensor[slots]

    def keep(self, rows: Tensor) -> None:
        self._starts = self._starts[rows]
        for layer, (keys, values) in enumerate(self._own):
            self._own[layer] = keys[rows], values[rows]

    def advance(self) -> None:
        self._column += 1

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        keys, values = self._own[layer]
        if self._column == keys.shape[2]:
            keys, values = self._own[layer] = (
                nn.functional.pad(keys, (0, 0, 0, GROWTH)),
                nn.functional.pad(values, (0, 0, 0, GROWTH)),
            )
        keys[:, :, self._column], values[:, :, self._column] = key, value
        shared_keys, shared_values = self._shared[layer]
        shared = shared_keys.shape[1]

        query = (query.to(keys.dtype) * scale).unflatten(1, (key.shape[1], -1))
        scores = torch.cat([torch.einsum("bhgd,hsd->bhgs", query, shared_keys), (keys @ query.mT).mT], -1)
        weights = scores.masked_fill_(self._hidden(shared, keys.shape[2], window), -torch.inf).softmax(-1)
        mixed = torch.einsum("bhgs,hsd->bhgd", weights[..., :shared], shared_values) + weights[..., shared:] @ values
        return mixed.flatten(1, 2)

    def _hidden(self, shared: int, own: int, window: int | None) -> Tensor:
        columns = torch.arange(-shared, own, device=self._starts.device)
        starts = self._starts[:, None]
        hidden = ((columns >= 0) & (columns < starts)) | (columns > self._column)
        if window:
            hidden |= self._column - columns - (columns < 0) * starts >= window
        return hidden[:, None, None]
