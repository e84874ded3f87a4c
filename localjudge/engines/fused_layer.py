"""A Llama or Qwen3 layer on int8 weights, with as few passes over its activations as can be.

Between two products a CPU is bound by memory. So projections of one input are one product, a factor for each channel
goes into the weights, and a factor for each token waits until it can join another.
"""

from functools import cached_property
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import silu

from localjudge.engines.attention import Attention
from localjudge.engines.int8 import Int8Linear, Quantiser, Weights, working_type

ARCHITECTURES = ("llama", "qwen3")


class Products(NamedTuple):
    heads: Weights  # queries, keys and values
    out: Weights
    inner: Weights  # gates, then what they let through
    down: Weights


class FusedLayer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self._stock, self._attention = stock, stock.self_attn
        self._quantiser: Quantiser = stock.mlp.up_proj.quantiser

    @cached_property
    def _products(self) -> Products:
        attention, mlp = self._attention, self._stock.mlp
        heads, inner = (
            Weights([linear.file for linear in linears], self._quantiser.dtype)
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
        quantise, dtype, rows = self._quantiser.activations, self._quantiser.dtype, states[0]

        values, scales = self._normalised(rows, heads.smoothing)
        mixed = self._attend(heads.times(values, dtype).mul_(scales.to(dtype)), position_embeddings, attention)
        values, scales = quantise(mixed.flatten(1).mul_(out.smoothing))
        rows = torch.addcmul(rows, out.times(values, rows.dtype), scales)

        values, scales = self._normalised(rows, inner.smoothing)
        gates, passing = inner.times(values, dtype).chunk(2, 1)
        values, gated_scales = quantise(silu(gates * scales.to(dtype), inplace=True).mul_(passing))
        return rows.addcmul_(down.times(values, rows.dtype), gated_scales * scales)[None]

    def _normalised(self, rows: Tensor, smoothing: Tensor) -> tuple[Tensor, Tensor]:
        values, scales = self._quantiser.activations(rows.to(smoothing.dtype, copy=True).mul_(smoothing))
        mean_squares = torch.linalg.vector_norm(rows, dim=1, keepdim=True).square_().div_(rows.shape[1])
        return values, scales.mul_(mean_squares.add_(self._attention.config.rms_norm_eps).rsqrt_())

    def _attend(self, projected: Tensor, angles: tuple[Tensor, Tensor], attention: Attention) -> Tensor:
        stock = self._attention
        width, sizes = stock.head_dim, [stock.config.num_attention_heads, *[stock.config.num_key_value_heads] * 2]
        heads = projected.view(len(projected), -1, width)
        query, key, value = heads.split(sizes, 1)
        if hasattr(stock, "q_norm"):
            query.copy_(stock.q_norm(query))
            key.copy_(stock.k_norm(key))
        turned = heads[:, : -sizes[-1]]
        cosines, sines = angles
        swapped = turned.roll(width // 2, 2)
        turned.mul_(cosines).addcmul_(swapped, sines)
        return attention(stock.layer_idx, query, key, value, stock.scaling, getattr(stock, "sliding_window", None))


def fuse_layers(decoder: Any) -> None:
    """Other architectures keep their own layers, around the int8 products."""
    linears = [module for module in decoder.modules() if isinstance(module, (nn.Linear, Int8Linear))]
    is_plain = all(isinstance(linear, Int8Linear) and linear.bias is None for linear in linears)
    if is_plain and decoder.config.model_type in ARCHITECTURES and decoder.config.hidden_act == "silu":
        decoder.layers = nn.ModuleList(map(FusedLayer, decoder.layers))
        decoder.rotary_emb.register_forward_hook(lambda _module, _inputs, angles: _turning(*angles))


def _turning(cosines: Tensor, sines: Tensor) -> tuple[Tensor, Tensor]:
    """For each token, the factors of a head and of that head with its halves swapped."""
    sines.chunk(2, -1)[0].neg_()
    return cosines[0, :, None].to(working_type()), sines[0, :, None].to(working_type())
