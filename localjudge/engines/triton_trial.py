"""Tries the Triton kernels on a model. Where they fail, torch's own operations do the work."""

import logging
import os
import shutil
import sysconfig
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from localjudge.engines.attention import Attention, Attentions, TreeAttention
from localjudge.engines.fusion import fuse_layers
from localjudge.engines.prefill import prefill, watching
from localjudge.engines.tokens import Encoded
from localjudge.engines.tree import FlatTree, Tree

log = logging.getLogger(__name__)

LEAST_CAPABILITY = 8, 0
SHARED, OWN = 100, 40  # tokens of the trial's instruction, and of each of its two questions
LARGEST_GAP = 0.1  # between a token's two states, over their size; more than rounding to 16 bits makes


def lacking_for_triton() -> list[str]:
    compilers = [os.environ["CC"]] if os.environ.get("CC") else ["gcc", "clang"]
    needs = {
        f"a C compiler ({' or '.join(compilers)})": any(map(shutil.which, compilers)),
        "Python's headers (python3-dev)": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    return [name for name, found in needs.items() if not found]


def triton_runs_on(device: torch.device) -> bool:
    if device.type != "cuda" or torch.cuda.get_device_capability(device) < LEAST_CAPABILITY or not find_spec("triton"):
        return False
    if lacking := lacking_for_triton():
        log.info("The judge runs without Triton's kernels, which need %s", " and ".join(lacking))
    return not lacking


def adopt_triton(decoder: Any) -> Attentions | None:
    """The kernels are taken only if they compile and give torch's states after the first layer."""
    if not triton_runs_on(decoder.device):
        return None
    stock, expected = decoder.layers, _first_states(decoder, TreeAttention)
    try:
        from localjudge.engines.triton_attention import TritonDecodingAttention, TritonTreeAttention
        from localjudge.engines.triton_layer import TritonLayer

        fuse_layers(decoder, TritonLayer)
        attentions = Attentions(TritonTreeAttention, TritonDecodingAttention)
        found = _first_states(decoder, partial(_partly_decoded, attentions))
        gaps = (found - expected).norm(dim=1) / expected.norm(dim=1)
        if gaps.max() < LARGEST_GAP:
            return attentions
        cause = "their results differ from torch's"
    except Exception as error:  # of the compiler, the linker, Triton's cache or the card
        cause = str(error).strip().partition("\n")[0]
    log.warning("The judge runs without Triton's kernels, which fail here: %s", cause)
    decoder.layers = stock
    return None


def _partly_decoded(attentions: Attentions, tree: FlatTree) -> Attention:
    """The first question goes through the attention of decoding, as one step's guesses would."""

    def attend(layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None) -> Tensor:
        decoding, places = attentions.decoding([OWN], query.device), torch.arange(OWN, device=query.device)
        decoding.fill(layer, key, value, slice(SHARED), places[:0], places[:0], places[:0])
        decoding.advance(torch.zeros_like(places), places)
        mixed, own = attentions.tree(tree)(layer, query, key, value, scale, window), SHARED + places
        return mixed.index_copy_(0, own, decoding(layer, query[own], key[own], value[own], scale, window))

    return attend


@torch.inference_mode()
def _first_states(decoder: Any, attention: Callable[[FlatTree], Attention]) -> Tensor:
    tree, instruction = Tree((), 0), tuple(range(300, 300 + SHARED))
    for question in (instruction[:OWN], instruction[-OWN:]):
        tree.add(Encoded([instruction, question], [(1, question[:3]), (2, question[:5])]), 0)
    flat = tree.flatten()
    with watching(decoder, [1]):
        return prefill(decoder, flat, attention(flat), [], 1, [1], None).states[0].float()
