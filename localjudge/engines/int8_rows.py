"""The steps between int8 products, each as one compiled pass over a token's row."""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from localjudge.engines.kernels import exp, f32, kernel, narrow, step, wide

BLOCK = 64  # channels that are mixed together
ZERO_POINT = 128
LIMIT = 127


def quantise_rows(rows: Tensor, smoothing: Tensor, limit: int = LIMIT) -> tuple[Tensor, Tensor]:
    """Bytes, and a scale for each row."""
    rows = rows.flatten(0, -2).contiguous()
    values, scales = torch.empty_like(rows, dtype=torch.uint8), torch.empty(len(rows), 1, dtype=torch.float32)
    quantise_into(rows, smoothing, limit, 0.0, values, scales)
    return values, scales


@step
def _butterflies(source: Any, target: Any) -> None:
    quarter = len(source) // 4
    first, second, third, fourth = source, source[quarter:], source[2 * quarter :], source[3 * quarter :]
    for n in range(quarter):
        a, b, c, d = first[n] + second[n], first[n] - second[n], third[n] + fourth[n], third[n] - fourth[n]
        target[4 * n], target[4 * n + 1], target[4 * n + 2], target[4 * n + 3] = a + c, b + d, a - c, b - d


@step
def _to_bytes(row: Any, spare: Any, values: Any, limit: int) -> Any:
    """Mixes the channels 64 at a time by a Hadamard rotation, rounds them, and gives their scale."""
    _butterflies(row, spare)
    _butterflies(spare, row)
    _butterflies(row, spare)
    bits, most = spare.view(np.int32), np.int32(1 << 27)  # sizes order as their bits do
    for n in range(len(bits)):
        most = max(most, np.int32(bits[n] & 0x7FFFFFFF))
    factor = f32(limit) / np.int32(most).view(f32)
    for n in range(len(spare)):
        values[n] = np.int32(spare[n] * factor + f32(ZERO_POINT + 0.5))
    return f32(1 / 8) / factor


@kernel
def quantise_into(
    rows: Any, smoothing: Any, limit: int, epsilon: float, values: Any, scales: Any, threads: int
) -> None:
    """With an epsilon, the bytes stand for the rows after RMS normalisation."""
    count, width = rows.shape
    for thread in prange(threads):
        row, spare = np.empty(width, f32), np.empty(width, f32)
        for token in range(count * thread // threads, count * (thread + 1) // threads):
            given, squares = rows[token], f32(0)
            for n in range(width):
                value = wide(given[n])
                row[n] = value * smoothing[n]
                squares += value * value
            size = np.sqrt(squares / width + epsilon) if epsilon else 1
            scales[token, 0] = _to_bytes(row, spare, values[token], limit) / size


@kernel
def quantise_gated(rows: Any, scales: Any, values: Any, threads: int) -> None:
    """Each row is SiLU's gates, then what they let through. Its scale is replaced by that of the bytes."""
    count, width = values.shape
    for thread in prange(threads):
        row, spare = np.empty(width, f32), np.empty(width, f32)
        for token in range(count * thread // threads, count * (thread + 1) // threads):
            gates, passing, scale = rows[token], rows[token][width:], scales[token, 0]
            for n in range(width):
                gate = wide(gates[n]) * scale
                row[n] = gate * wide(passing[n]) / (f32(1) + exp(-gate))
            scales[token, 0] = scale * _to_bytes(row, spare, values[token], LIMIT)


@kernel
def turn_heads(
    rows: Any, scales: Any, cosines: Any, sines: Any, query: Any, key: Any, value: Any, threads: int
) -> None:
    """Scales each token's heads and deals them out, the queries and keys with their rotary embedding."""
    query_heads, key_heads = query.shape[1], key.shape[1]
    for token in prange(len(rows)):
        heads, scale = rows[token].reshape(-1, query.shape[2]), scales[token, 0]
        _turn(heads, scale, cosines[0, token], sines[0, token], query[token])
        _turn(heads[query_heads:], scale, cosines[0, token], sines[0, token], key[token])
        for head in range(key_heads):
            given, scaled = heads[query_heads + key_heads + head], value[token, head]
            for n in range(len(scaled)):
                scaled[n] = narrow(wide(given[n]) * scale, scaled)


@step
def _turn(heads: Any, scale: Any, cosines: Any, sines: Any, turned: Any) -> None:
    half = len(cosines) // 2
    for head in range(len(turned)):
        low, high, new_low, new_high = heads[head], heads[head][half:], turned[head], turned[head][half:]
        for n in range(half):
            new_low[n] = narrow((wide(low[n]) * cosines[n] - wide(high[n]) * sines[n]) * scale, turned)
        for n in range(half):
            new_high[n] = narrow((wide(high[n]) * cosines[n] + wide(low[n]) * sines[n]) * scale, turned)


@kernel
def add_rows(states: Any, scales: Any, rows: Any, threads: int) -> None:
    """Scales the rows, and adds the states to them."""
    for token in prange(len(rows)):
        state, row, scale = states[token], rows[token], scales[token, 0]
        for n in range(len(row)):
            row[n] = state[n] + row[n] * scale
