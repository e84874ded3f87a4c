"""A Llama or Qwen3 layer on a CUDA GPU, with one pass over the activations between two products."""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor, nn
from torch.nn.functional import rms_norm

from localjudge.engines.attention import Attention

CELLS = 2048  # for each program of a kernel


class TritonLayer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self._stock = stock

    def forward(
        self, states: Tensor, position_embeddings: tuple[Tensor, Tensor], attention: Attention, **_: Any
    ) -> Tensor:
        stock, heads, mlp = self._stock, self._stock.self_attn, self._stock.mlp
        normed = _normed(states[0], stock.input_layernorm)
        query, key, value = (
            linear(normed).view(len(normed), -1, heads.head_dim)
            for linear in (heads.q_proj, heads.k_proj, heads.v_proj)
        )
        _turn(query, getattr(heads, "q_norm", None), *position_embeddings)
        _turn(key, getattr(heads, "k_norm", None), *position_embeddings)
        mixed = attention(heads.layer_idx, query, key, value, heads.scaling, getattr(heads, "sliding_window", None))
        rows = torch.addmm(states[0], mixed.flatten(1), heads.o_proj.weight.T)

        normed = _normed(rows, stock.post_attention_layernorm)
        gates, passing = mlp.gate_proj(normed), mlp.up_proj(normed)
        _gate[(triton.cdiv(gates.numel(), CELLS),)](gates, passing, len(gates), WIDTH=gates.shape[1], CELLS=CELLS)
        return rows.addmm_(passing, mlp.down_proj.weight.T)[None]


def _normed(rows: Tensor, norm: Any) -> Tensor:
    return rms_norm(rows, norm.weight.shape, norm.weight, norm.variance_epsilon)


def _turn(heads: Tensor, norm: Any, cosines: Tensor, sines: Tensor) -> None:
    """Normalises each head, if there is a norm, and turns it by its token's angles, in place."""
    tokens, count, width = heads.shape
    columns = triton.next_power_of_2(width // 2)
    rows = CELLS // columns // 2
    weight, epsilon = (norm.weight, norm.variance_epsilon) if norm else (None, 0.0)
    _turn_rows[(triton.cdiv(tokens * count, rows),)](
        heads,
        weight,
        cosines.contiguous(),
        sines.contiguous(),
        tokens,
        epsilon,
        HEADS=count,
        HALF=width // 2,
        ROWS=rows,
        COLUMNS=columns,
    )


@triton.jit(do_not_specialize=["tokens"])
def _turn_rows(
    heads: tl.tensor,
    weight: tl.tensor,
    cosines: tl.tensor,
    sines: tl.tensor,
    tokens: tl.tensor,
    epsilon: tl.tensor,
    HEADS: tl.constexpr,
    HALF: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
) -> None:
    row, column = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS)[:, None], tl.arange(0, COLUMNS)[None, :]
    cells, angles = heads + row * 2 * HALF + column, row // HEADS * 2 * HALF + column
    is_cell = (row < tokens * HEADS) & (column < HALF)
    front, back = tl.load(cells, is_cell, 0.0).to(tl.float32), tl.load(cells + HALF, is_cell, 0.0).to(tl.float32)
    if weight is not None:
        factor = tl.rsqrt(tl.sum(front * front + back * back, 1, keep_dims=True) / (2 * HALF) + epsilon)
        front *= factor * tl.load(weight + column, column < HALF)
        back *= factor * tl.load(weight + HALF + column, column < HALF)
    cosine, sine = tl.load(cosines + angles, is_cell), tl.load(sines + angles, is_cell)
    tl.store(cells, front * cosine - back * sine, is_cell)
    tl.store(cells + HALF, back * cosine + front * sine, is_cell)


@triton.jit(do_not_specialize=["tokens"])
def _gate(gates: tl.tensor, passing: tl.tensor, tokens: tl.tensor, WIDTH: tl.constexpr, CELLS: tl.constexpr) -> None:
    cell = tl.program_id(0).to(tl.int64) * CELLS + tl.arange(0, CELLS)
    is_cell = cell < tokens.to(tl.int64) * WIDTH
    gate = tl.load(gates + cell, is_cell).to(tl.float32)
    tl.store(passing + cell, gate * tl.sigmoid(gate) * tl.load(passing + cell, is_cell), is_cell)
