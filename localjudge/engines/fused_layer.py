"""A Llama or Qwen3 layer on int8 weights, with as few passes over its activations as can be.

Between two products a CPU is bound by memory. So projections of one input are one product, a factor for each channel
goes into the weights, and a factor for each token waits until it can join another.
"""

from functools import cached_property
from typing import Any, NamedTuple

from torch import Tensor, nn

from localjudge.engines.attention import Attention
from localjudge.engines.int8 import Weights, working_type
from localjudge.engines.int8_rows import add_rows, quantise_gated, quantise_rows, turn_heads


class Products(NamedTuple):
    heads: Weights  # queries, keys and values
    out: Weights
    inner: Weights  # gates, then what they let through
    down: Weights


class FusedLayer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self._stock, self._attention = stock, stock.self_attn
        config = stock.self_attn.config
        self._dtype, self._epsilon = working_type(), config.rms_norm_eps
        self._head_counts = config.num_attention_heads, config.num_key_value_heads, config.num_key_value_heads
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
        values, scales = quantise_rows(states, heads.smoothing, self._epsilon)
        mixed = self._attend(heads.times(values, self._dtype), scales, position_embeddings, attention)
        values, scales = quantise_rows(mixed.flatten(1), out.smoothing)
        rows = _added(states[0], out, values, scales)

        values, scales = quantise_rows(rows, inner.smoothing, self._epsilon)
        values = quantise_gated(inner.times(values, self._dtype), scales)
        return _added(rows, down, values, scales)[None]

    def _attend(self, projected: Tensor, scales: Tensor, angles: tuple[Tensor, Tensor], attention: Attention) -> Tensor:
        stock, sizes = self._attention, self._head_counts
        width = stock.head_dim
        heads = projected.view(len(projected), -1, width)
        if self._norms:
            projected.mul_(scales)
            scales.fill_(1)
            for part, norm in zip(heads.split(sizes, 1), self._norms, strict=False):
                part.copy_(norm(part))
        query, key, value = (heads.new_empty(len(heads), size, width) for size in sizes)
        turn_heads(heads, scales, *(each[0] for each in angles), query, key, value)
        return attention(stock.layer_idx, query, key, value, stock.scaling, self._window)


def _added(states: Tensor, weights: Weights, values: Tensor, scales: Tensor) -> Tensor:
    product = weights.times(values, states.dtype)
    add_rows(states, scales, product)
    return product
