"""Passes that run side by side against the same passes one after another."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from localjudge.engines import reading
from localjudge.engines.lanes import MOST_LANES, Lanes
from localjudge.engines.loading import load_engine
from localjudge.engines.protocol import Branch, Prompt, Writing
from tests.engines.tiny import random_prompts, tiny_model

LANES = 3


@pytest.fixture
def engine_with(prompter, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    tiny_model().save_pretrained(tmp_path)

    def load(lanes):
        engine = load_engine(tmp_path, prompter, "cpu", "int8", tmp_path)
        engine._reader.lanes, engine._reader.batch_tokens = Lanes(lanes), 150
        return engine

    return load


@pytest.fixture
def before_each_pass(monkeypatch):
    real = reading.prefill
    return lambda act: monkeypatch.setattr(
        reading, "prefill", lambda decoder, tree, *rest: act(tree) or real(decoder, tree, *rest)
    )


def states(replies):
    return np.vstack([readout.hidden.reshape(-1, 64) for reply in replies for readout in reply.readouts])


def reading_prompts(count):
    return [Prompt("Say.", (f" {n}", " red fox" * 9), (Branch(2, "?"),), chat=False) for n in range(count)]


@pytest.mark.model
def test_lanes_read_and_decode_as_one_pass_at_a_time_does(engine_with, before_each_pass):
    forced = Writing(" so", "#@#@", 4)
    prompts = [prompt._replace(writing=prompt.writing and forced) for prompt in random_prompts(1, 300)]
    threads = set()
    before_each_pass(lambda _: threads.add(threading.get_ident()))

    def run(engine):
        steps = []
        engine._model.get_output_embeddings().register_forward_pre_hook(lambda _, inputs: steps.append(inputs[0]))
        return states(engine.run(prompts, [2])), torch.cat(steps).numpy()

    alone = run(engine_with(1))
    assert len(threads) == 1
    for found, expected in zip(run(engine_with(LANES)), alone, strict=True):
        assert (np.linalg.norm(found - expected, axis=1) / np.linalg.norm(expected, axis=1)).max() < 0.1
    assert len(threads) > 2


@pytest.mark.model
def test_which_lane_is_quicker_changes_no_number(engine_with, before_each_pass):
    prompts, outcomes = [prompt._replace(writing=None) for prompt in random_prompts(2, 150)], []
    rng = random.Random(0)
    before_each_pass(lambda _: time.sleep(rng.random() / 30))
    for _ in range(2):
        engine = engine_with(LANES)
        outcomes.append((states(engine.run(prompts, [2])), engine.usage))
    np.testing.assert_array_equal(outcomes[0][0], outcomes[1][0])
    assert outcomes[0][1] == outcomes[1][1]


@pytest.mark.model
def test_lanes_compute_an_instruction_once(engine_with, before_each_pass):
    opens = []
    before_each_pass(lambda tree: opens.append(tree.has_new_instruction))
    engine_with(LANES).run(reading_prompts(100), [2])
    assert opens[0] and not any(opens[1:]) and len(opens) > 2 * LANES


@pytest.mark.model
def test_an_error_in_a_lane_reaches_the_caller_and_leaves_no_work_behind(engine_with, before_each_pass):
    engine, prompts, begun = engine_with(LANES), reading_prompts(400), []
    expected = states(engine.run(prompts, [2]))

    def fail_once(tree):
        begun.append(tree)
        if len(begun) == 2:
            raise MemoryError

    before_each_pass(fail_once)
    with pytest.raises(MemoryError):
        engine.run(prompts, [2])
    assert len(begun) <= 4 * LANES
    assert np.linalg.norm(states(engine.run(prompts, [2])) - expected) < 0.03 * np.linalg.norm(expected)


def test_a_lane_keeps_to_one_core_and_other_threads_keep_theirs():
    threads, lanes = torch.get_num_threads(), Lanes(LANES)
    assert {lanes.start(torch.get_num_threads).result() for _ in range(9)} == {1}
    with ThreadPoolExecutor(1) as later:
        assert torch.get_num_threads() == later.submit(torch.get_num_threads).result() == threads


def test_work_that_would_leave_a_core_idle_gets_no_lanes():
    assert Lanes(2).suit([60] * 48)
    assert not Lanes(2).suit([60] * 4)
    assert not Lanes(2).suit([60] * 48 + [2000])
    assert not Lanes(1).suit([60] * 48) and not Lanes(MOST_LANES + 1).suit([60] * 4800)
