"""Cues that are left out or added later, against the same cues read at once."""

import random

import numpy as np
import pytest
import torch

from localjudge.engines.lanes import Lanes
from localjudge.engines.loading import engine_for, load_engine
from localjudge.engines.prefill import PrefixCache
from localjudge.engines.protocol import Branch, Prompt
from tests.engines.tiny import ARCHITECTURES, random_prompts, tiny_model

pytestmark = pytest.mark.model  # the tokenizer is a real one

LAYERS = [1, 2]


def yes(_):
    return True


def no(_):
    return False


def with_optional_cues(seed, count):
    """And the same prompts with each cue settled beforehand."""
    rng, optional, settled = random.Random(seed), [], []
    for prompt in random_prompts(seed, count):
        branches = [b._replace(labels=(), needs_cue=rng.choice([None, yes, no])) for b in prompt.branches]
        optional.append(prompt._replace(branches=tuple(branches), writing=None))
        branches = [b._replace(cue="" if b.needs_cue is no else b.cue, needs_cue=None) for b in branches]
        settled.append(optional[-1]._replace(branches=tuple(branches)))
    return optional, settled


def readouts(engine, prompts):
    return [readout for reply in engine.run(prompts, LAYERS) for readout in reply.readouts]


@pytest.mark.parametrize("cached_tokens", [1, 1000])
@pytest.mark.parametrize(("seed", "kind"), list(enumerate(ARCHITECTURES)))
def test_a_cue_added_later_gives_the_states_of_one_read_at_once(prompter, seed, kind, device, cached_tokens):
    engine = engine_for(tiny_model(kind).to(device), prompter)
    engine._reader.batch_tokens, engine._reader.cache = 90, PrefixCache(cached_tokens, torch.float32)
    optional, settled = with_optional_cues(seed, 10)
    branches = [branch for prompt in optional for branch in prompt.branches]
    for branch, found, expected in zip(branches, readouts(engine, optional), readouts(engine, settled), strict=True):
        assert found.cue_left_out == (branch.needs_cue is no)
        np.testing.assert_allclose(found.hidden, expected.hidden, atol=1e-2)


def test_lanes_take_second_looks_too(prompter, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    tiny_model().save_pretrained(tmp_path)
    engine = load_engine(tmp_path, prompter, "cpu", "int8", tmp_path)
    engine._reader.lanes, engine._reader.batch_tokens = Lanes(3), 150
    optional, settled = with_optional_cues(0, 200)
    for found, expected in zip(readouts(engine, optional), readouts(engine, settled), strict=True):
        assert np.linalg.norm(found.hidden - expected.hidden) < 0.1 * np.linalg.norm(expected.hidden)
    assert "_pool" in vars(engine._reader.lanes)


def test_the_states_of_the_pieces_decide_and_a_second_look_costs_only_its_cue(prompter):
    shown = []

    def run(needs_cue):
        engine = engine_for(tiny_model(), prompter)
        branch = Branch(3, " so so?", since=1, needs_cue=lambda hidden: shown.append(hidden) or needs_cue)
        (readout,) = readouts(engine, [Prompt("Say", (" red fox", " ran over", " ten hills"), (branch,), chat=False)])
        return readout.hidden, engine.usage.prompt_tokens

    (bare, fewer), (_, more) = run(False), run(True)
    assert (fewer, more) == (7, 10)
    np.testing.assert_array_equal(shown, [bare, bare])
