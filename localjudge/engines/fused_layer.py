"""A Llama or Qwen3 layer on int8 weights, with as few passes over its activations as can be.

Between two products a CPU is bound by memory. So projections of one input are one product, a factor for each channel
goes into the weights, and a factor for each token waits until it can join another.
"""

from functools import cached_property
from threading import local
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from localjudge.engines.attention import Attention
from localjudge.engines.int8 import Weights, working_type
from localjudge.engines.int8_rows import LIMIT, add_rows, quantise_gated, quantise_into, turn_heads


class Products(NamedTuple):
    heads: Weights  # queries, keys and values
    out: Weights
    inner: Weights  # gates, then what they let through
    down: Weights


class Scratch:
    """What every layer of a pass writes over. Just after a product, making a tensor costs as much as filling it."""

    def __init__(self, tokens: int, sizes: tuple[int, ...], dtype: torch.dtype) -> None:
        self.layout = tokens, sizes, dtype
        hidden, inner, width, heads, key_heads = sizes
        self.normed, self.mixed, self.gated = (
            torch.empty(tokens, size, dtype=torch.uint8) for size in (hidden, heads * width, inner)
        )
        self.scales = torch.empty(tokens, 1, dtype=torch.float32)
        self.heads = [torch.empty(tokens, count, width, dtype=dtype) for count in (heads, key_heads, key_heads)]


_THREAD = local()


def _scratch(*layout: Any) -> Scratch:
    scratch: Scratch | None = getattr(_THREAD, "scratch", None)
    if scratch is None or scratch.layout != layout:
        scratch = _THREAD.scratch = Scratch(*layout)
    return scratch


class FusedLayer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self._stock, self._attention = stock, stock.self_attn
        config = stock.self_attn.config
        self._dtype, self._epsilon = working_type(), config.rms_norm_eps
        heads = stock.self_attn.head_dim, config.num_attention_heads, config.num_key_value_heads
        self._sizes = config.hidden_size, config.intermediate_size, *heads
        self._norms = [
            getattr(stock.self_attn, name) for name in ("q_norm", "k_norm") if hasattr(stock.self_attn, name)
        ]
        self._window = getattr(stock.self_attn, "sliding_window", None)

    @cached_property
    def _products(self) -> Products:
        attention, mlp = self._attention, self._stock.mlp
        heads, inner = (
            Weights([linear.file for linear in linears])
            for linears in ((attention.q_proj, attention.k_proj, attention.v_proj), (mlp.gate_proj, mlp.up_proj))
        )
        heads.smoothing *= self._stock.input_layernorm.weight
        inner.smoothing *= self._stock.post_attention_layernorm.weight
        inner.scales.chunk(2)[1].mul_(mlp.down_proj.weights.smoothing)
        return Products(heads, attention.o_proj.weights, inner, mlp.down_proj.weights)

    def forward(
        self, states: Tensor, position_embeddings: tuple[Tensor, Tensor], attention: Attention, **_: Any
    ) -> Tensor:
        heads, out, inner, down = self._products
        rows, scratch = states[0], _scratch(states.shape[1], self._sizes, self._dtype)
        scales = scratch.scales
        quantise_into(rows, heads.smoothing, LIMIT, self._epsilon, scratch.normed, scales)
        mixed = self._attend(heads.times(scratch.normed, self._dtype), scratch, position_embeddings, attention)
        quantise_into(mixed.flatten(1), out.smoothing, LIMIT, 0.0, scratch.mixed, scales)
        rows = _added(rows, out, scratch.mixed, scales)

        quantise_into(rows, inner.smoothing, LIMIT, self._epsilon, scratch.normed, scales)
        quantise_gated(inner.times(scratch.normed, self._dtype), scales, scratch.gated)
        return _added(rows, down, scratch.gated, scales)[None]

    def _attend(self, heads: Tensor, scratch: Scratch, angles: tuple[Tensor, Tensor], attention: Attention) -> Tensor:
        stock, (query, key, value) = self._attention, scratch.heads
        if self._norms:
            parts = heads.mul_(scratch.scales).unflatten(1, (-1, stock.head_dim))
            scratch.scales.fill_(1)
            for part, norm in zip(parts.split([each.shape[1] for each in scratch.heads], 1), self._norms, strict=False):
                part.copy_(norm(part))
        turn_heads(heads, scratch.scales, *angles, query, key, value)
        return attention(stock.layer_idx, query, key, value, stock.scaling, self._window)


def _added(states: Tensor, weights: Weights, values: Tensor, scales: Tensor) -> Tensor:
    product = weights.times(values, states.dtype)
    add_rows(states, scales, product)
    return product
