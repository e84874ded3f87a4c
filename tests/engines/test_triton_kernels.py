"""The GPU's kernels against torch's own operations, at the sizes of real heads and at awkward ones."""

import pytest
import torch

from localjudge.engines.attention import TreeAttention
from localjudge.engines.paged_attention import PagedAttention
from tests.engines.tiny import random_tree

PLACES = [pytest.param("cpu", torch.float32, marks=pytest.mark.triton)] + [
    pytest.param("cuda", dtype, marks=pytest.mark.cuda) for dtype in (torch.float32, torch.bfloat16, torch.float16)
]
TOLERANCE = {torch.float32: 1e-4, torch.bfloat16: 3e-2, torch.float16: 4e-3}

everywhere = pytest.mark.parametrize(("device", "dtype"), PLACES, ids=str)
for_heads = pytest.mark.parametrize(
    ("heads", "key_heads", "width", "window"), [(8, 2, 128, None), (2, 2, 64, None), (6, 2, 80, 20), (2, 1, 256, None)]
)


def assert_close(found, exact):
    torch.testing.assert_close(found.float().cpu(), exact, atol=TOLERANCE[found.dtype], rtol=0)


@everywhere
@for_heads
def test_attention_over_a_tree(heads, key_heads, width, window, device, dtype):
    from localjudge.engines.triton_attention import TritonTreeAttention

    torch.manual_seed(0)
    tree = random_tree()
    assert tree.cached
    tensors = [torch.randn(len(tree.tokens), heads, width), *torch.randn(2, len(tree.order), key_heads, width)]
    exact = TreeAttention(tree)(0, *(each.to(dtype).float() for each in tensors), 0.1, window)
    assert_close(TritonTreeAttention(tree)(0, *(each.to(device, dtype) for each in tensors), 0.1, window), exact)


@everywhere
@for_heads
def test_attention_while_decoding(heads, key_heads, width, window, device, dtype):
    from localjudge.engines.triton_attention import TritonDecodingAttention

    def steps(kind, device, working_type):
        def noise(*shape):
            return torch.randn(*shape, width).to(dtype).to(device, working_type)

        torch.manual_seed(0)
        lengths, shared = torch.tensor([3, 70, 31]), 5
        attention = kind((lengths + 6).tolist(), torch.device(device))
        own = torch.repeat_interleave(lengths), shared + torch.arange(104), torch.cat(list(map(torch.arange, lengths)))
        attention.fill(0, *noise(2, shared + 104, key_heads), slice(shared), *(each.to(device) for each in own))
        # Several guessed tokens, then a step that takes some of them back.
        for entries in ([(0, 3), (0, 4), (0, 5), (1, 70), (2, 31), (2, 32)], [(0, 4), (2, 33)]):
            positions = attention.advance(*torch.tensor(entries, device=device).T)
            mixed = attention(0, noise(len(entries), heads), *noise(2, len(entries), key_heads), 0.1, window)
            yield positions.tolist(), mixed

    ours, torchs = list(steps(TritonDecodingAttention, device, dtype)), steps(PagedAttention, "cpu", torch.float32)
    for (positions, found), (expected_positions, exact) in zip(ours, torchs, strict=True):
        assert positions == expected_positions
        assert_close(found, exact)
