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
from localjudge.engines.int8 import Int8Linear, Quantiser, Weights

ARCHITECTURES = ("llama", "qwen3")


class Products(NamedTuple):
    heads: Weights  # queries, keys and values
    out: Weights
    gate: Weights
    up: Weights
    down: Weights


class FusedLayer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self._stock, self._attention = stock, stock.self_attn
        self._quantiser: Quantiser = stock.mlp.up_proj.quantiser

    @cached_property
    def _products(self) -> Products:
        attention, mlp = self._attention, self._stock.mlp
        projections = attention.q_proj, attention.k_proj, attention.v_proj
        heads = Weights([projection.file for projection in projections], self._quantiser.dtype)
        gate, up, down = mlp.gate_proj.weights, mlp.up_proj.weights, mlp.down_proj.weights
        heads.smoothing *= self._stock.input_layernorm.weight
        gate.smoothing *= self._stock.post_attention_layernorm.weight
        up.scales *= down.smoothing
        return Products(heads, attention.o_proj.weights, gate, up, down)

    def forward(
        self, states: Tensor, position_embeddings: tuple[Tensor, Tensor], attention: Attention, **_: Any
    ) -> Tensor:
        heads, out, gate, up, down = self._products
        quantise, dtype, rows = self._quantiser.activations, self._quantiser.dtype, states[0]

        values, scales = self._normalised(rows, heads.smoothing)
        mixed = self._attend(heads.times(values, dtype).mul_(scales), position_embeddings, attention)
        values, scales = quantise(mixed.flatten(1).mul_(out.smoothing))
        rows = torch.addcmul(rows, out.times(values, rows.dtype), scales.float())

        values, scales = self._normalised(rows, gate.smoothing)
        gated = silu(gate.times(values, dtype).mul_(scales), inplace=True).mul_(up.times(values, dtype))
        values, gated_scales = quantise(gated)
        return rows.addcmul_(down.times(values, rows.dtype), gated_scales.float() * scales)[None]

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
        cosines, sines = (table[0, :, None].to(heads.dtype, copy=True) for table in angles)
        sines[..., : width // 2].neg_()
        swapped = turned.roll(width // 2, 2)
        turned.mul_(cosines).addcmul_(swapped, sines)
        return attention(stock.layer_idx, query, key, value, stock.scaling, getattr(stock, "sliding_window", None))


def fuse_layers(decoder: Any) -> None:
    """Other architectures keep their own layers, around the int8 products."""
    linears = [module for module in decoder.modules() if isinstance(module, (nn.Linear, Int8Linear))]
    is_plain = all(isinstance(linear, Int8Linear) and linear.bias is None for linear in linears)
    if is_plain and decoder.config.model_type in ARCHITECTURES and decoder.config.hidden_act == "silu":
        decoder.layers = nn.ModuleList(map(FusedLayer, decoder.layers))
