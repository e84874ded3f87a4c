"""The choice between Triton's kernels and torch's operations, and the GPU's benchmark."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from localjudge.engines import triton_trial
from localjudge.engines.loading import engine_for
from tests.engines.tiny import ARCHITECTURES, random_prompts, tiny_model

pytestmark = pytest.mark.model  # the tokenizer is a real one

BENCHMARK = Path(__file__).parents[2] / "scripts" / "benchmark_gpu.py"


@pytest.mark.cuda
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize("kind", ARCHITECTURES)
def test_in_16_bits_triton_is_as_exact_as_torch(prompter, kind, dtype, monkeypatch, caplog):
    prompts = [prompt._replace(writing=None) for prompt in random_prompts(4, 40)]

    def states(*place):
        replies = engine_for(tiny_model(kind).to(*place), prompter).run(prompts, [2])
        return np.hstack([reply.readouts[0].hidden for reply in replies])

    exact, with_triton = states("cpu"), states("cuda", dtype)
    assert "without Triton" not in caplog.text
    monkeypatch.setattr(triton_trial, "triton_runs_on", lambda _: False)
    assert np.linalg.norm(with_triton - exact) < 1.2 * np.linalg.norm(states("cuda", dtype) - exact)


@pytest.mark.triton
@pytest.mark.parametrize(
    ("step", "fault", "said"),
    [
        ("triton_layer._turn", lambda *_: None, "differ from torch's"),
        ("triton_attention.TritonDecodingAttention.__call__", lambda _, __, query, *___: query, "differ from torch's"),
        ("triton_layer._turn", lambda *_: 1 / 0, "by zero"),
    ],
)
def test_kernels_that_fail_give_way_to_torch(prompter, monkeypatch, caplog, step, fault, said):
    prompts = random_prompts(1, 3)
    expected = engine_for(tiny_model(), prompter).run(prompts)
    monkeypatch.setattr(triton_trial, "triton_runs_on", lambda _: True)
    monkeypatch.setattr(f"localjudge.engines.{step}", fault)
    np.testing.assert_equal(engine_for(tiny_model(), prompter).run(prompts), expected)
    assert said in caplog.text


@pytest.mark.cuda
@pytest.mark.parametrize("has_compiler", [True, False])
def test_a_gpu_runs_with_and_without_a_compiler(tmp_path, has_compiler):
    environment = os.environ | {"TRITON_CACHE_DIR": str(tmp_path)} | ({} if has_compiler else {"CC": "no-compiler"})
    command = [sys.executable, BENCHMARK, "--random-weights", "--shape=small", "--rows=8"]
    figures = json.loads(subprocess.check_output(command, env=environment))
    assert figures["with_triton"] == has_compiler and figures["largest_probability_gap_to_cpu"] < 1e-3


def test_the_gpu_benchmark_runs_with_random_weights():
    from benchmark_gpu import with_random_weights

    figures = with_random_weights("cuda" if torch.cuda.is_available() else "cpu", "small", 8)
    assert figures["largest_probability_gap_to_cpu"] < 1e-3
    assert 190 < figures["tokens_per_row"] < 220


def test_the_whole_command_runs_with_random_weights(small_folder):
    device = "cuda" if torch.cuda.is_available() else "cpu"
    command = [sys.executable, BENCHMARK, "--whole-command", "--shape=small", "--rows=4", f"--device={device}"]
    figures = json.loads(subprocess.check_output(command))
    assert figures["command_rows_per_hour"] > 0 and figures["command_tokens_per_row"] > 75
