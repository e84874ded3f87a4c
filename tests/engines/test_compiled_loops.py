"""The CPU's compiled loops against torch's own operations."""

import os
import subprocess
import sys

import pytest
import torch
from torch.nn.functional import rms_norm, silu

from localjudge.engines.attention import TreeAttention
from localjudge.engines.int8_attention import KEY_TYPE, Int8TreeAttention, StreamingAttention
from localjudge.engines.int8_rows import LIMIT, ZERO_POINT, quantise_gated, quantise_into, quantise_rows
from localjudge.engines.paged_attention import PagedAttention
from tests.engines.tiny import random_tree

TYPES = [torch.float32, torch.bfloat16]


def assert_same_products(values, scales, rows):
    """A rotation keeps the rows' products with each other."""
    restored = (values.float() - ZERO_POINT) * scales
    sizes = rows.norm(dim=1, keepdim=True)
    assert ((restored @ restored.T - rows @ rows.T).abs() <= 0.01 * sizes * sizes.T + 1e-20).all()


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize(("count", "width"), [(1, 64), (7, 576), (5, 2048)])
def test_bytes_stand_for_their_rows(count, width, dtype):
    torch.manual_seed(width)
    rows = ((torch.randn(count, width) + torch.randn(width)) * torch.logspace(-3, 3, count)[:, None]).to(dtype)
    rows[1:2] = 0
    smoothing, exact = torch.rand(width) + 0.5, rows.float()
    values, scales = quantise_rows(rows, smoothing)
    assert_same_products(values, scales, exact * smoothing)
    quantise_into(rows, smoothing, LIMIT, 1e-5, values, scales)
    assert_same_products(values, scales, rms_norm(exact, [width], eps=1e-5) * smoothing)

    both, scales = torch.cat([rows, rows.flip(1)], 1), torch.rand(count, 1) + 0.5
    gates, passing = (both.float() * scales).chunk(2, 1)
    quantise_gated(both, scales, values)
    assert_same_products(values, scales, silu(gates) * passing)


def test_an_overflow_stays_visible():
    _, scales = quantise_rows(torch.tensor([[torch.inf], [torch.nan]]).repeat(1, 64), torch.ones(64))
    assert not scales.isfinite().any()


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize(("key_heads", "window"), [(4, None), (1, 9)])
def test_attention_over_a_tree_equals_torchs(key_heads, window, dtype):
    torch.manual_seed(key_heads)
    tree = random_tree()
    tensors = [torch.randn(len(tree.tokens), 4, 16), *torch.randn(2, len(tree.order), key_heads, 16)]
    exact = TreeAttention(tree)(0, *(each.to(dtype).float() for each in tensors), 0.25, window)
    found = Int8TreeAttention(tree)(0, *(each.to(dtype) for each in tensors), 0.25, window)
    torch.testing.assert_close(found.float(), exact, atol=3e-2 if dtype == torch.bfloat16 else 1e-3, rtol=0)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize(("key_heads", "window"), [(4, None), (2, None), (1, 9)])
def test_streaming_attention_equals_the_paged_one(key_heads, window, dtype):
    torch.manual_seed(key_heads)
    lengths, shared = torch.tensor([3, 70, 31]), 5
    key, value = torch.randn(2, shared + lengths.sum(), key_heads, 16).to(KEY_TYPE).to(dtype)
    places = torch.cat(list(map(torch.arange, lengths)))
    both = [kind((lengths + 6).tolist(), key.device) for kind in (PagedAttention, StreamingAttention)]
    for each in both:
        each.fill(
            0, key, value, slice(shared), torch.repeat_interleave(lengths), torch.arange(shared, len(key)), places
        )
    # Several guessed tokens, then a step that takes some of them back.
    for sequences, ahead in (([0, 0, 0, 1, 2, 2], [0, 1, 2, 0, 0, 1]), ([0, 2], [1, 2])):
        sequences = torch.tensor(sequences)
        heads = [(torch.randn(len(ahead), count, 16) * 2).to(KEY_TYPE).to(dtype) for count in (4, key_heads, key_heads)]
        assert torch.equal(*(each.advance(sequences, lengths[sequences] + torch.tensor(ahead)) for each in both))
        tolerance = 1e-3 if dtype == torch.float32 else 0.1
        query = heads[0].clone()
        torch.testing.assert_close(*(each(0, *heads, 0.25, window) for each in both), atol=tolerance, rtol=0)
        assert torch.equal(heads[0], query)


def test_the_loops_keep_to_torchs_number_of_threads():
    program = """import numba, torch
from localjudge.engines.int8_rows import quantise_rows
quantise_rows(torch.ones(2, 64), torch.ones(64))
print(torch.get_num_threads(), numba.get_num_threads())"""
    environment = os.environ | {"OMP_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "3"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True).split() == ["1", "1"]
