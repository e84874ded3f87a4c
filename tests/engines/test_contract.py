"""What every engine must do, with SmolLM2-135M in float32 against stock transformers and outlines."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import outlines
import pytest
import torch
from outlines.backends.outlines_core import OutlinesCoreBackend
from transformers import AutoModelForCausalLM

from localjudge.engines.loading import load_engine
from localjudge.engines.protocol import Branch, Prompt, Writing
from localjudge.engines.server import ServerEngine
from localjudge.engines.vllm_engine import DEFAULT_ENVIRONMENT, NO_NETWORK, VllmEngine
from localjudge.metrics.wording import EXPLICIT

pytestmark = pytest.mark.model

PART = ("ADDRESSED", "PARTIAL", "MISSING")
STATEMENT = ("yes", "borderline", "no")
TWO_LINES = r"(- [^\n]+\n){2}"


def judging(question, *statements):
    branches = [Branch(2 + number, "\nRelevant?", STATEMENT) for number in range(len(statements))]
    branches.append(Branch(1 + len(statements), "\nVerdict?", PART))
    return Prompt(EXPLICIT.answer_instruction, (f"\nQuestion: {question}\nReply:", *statements), tuple(branches))


def writing(text, pattern=TWO_LINES, max_tokens=60):
    shape = Writing("\nQuestions:\n", pattern, max_tokens)
    return Prompt(EXPLICIT.reverse_instruction, (f"\nText: {text}",), writing=shape, chat=False)


PROMPTS = [
    judging("When do you open?", " At nine.", " Try our cake!"),
    judging("When do you open?", " We close at five."),
    judging("Wo ist der Bahnhof?", " 往北走两百米。"),
]


@contextmanager
def vllm_serve(folder):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("vllm"), "serve", folder, "--host=127.0.0.1", f"--port={port}"]
    command += ["--dtype=float32", "--enforce-eager", "--max-model-len=1024", "--kv-cache-memory-bytes=536870912"]
    command += ["--structured-outputs-config.backend=outlines", "--enable-prompt-tokens-details"]
    environment = os.environ | DEFAULT_ENVIRONMENT | NO_NETWORK | {"VLLM_ENABLE_V1_MULTIPROCESSING": "1"}
    with subprocess.Popen(command, env=environment) as server:
        try:
            for _ in range(600):
                assert server.poll() is None, "vllm serve ended"
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture(
    scope="module",
    params=[
        "transformers",
        pytest.param("transformers-cuda", marks=pytest.mark.cuda),
        pytest.param("server", marks=pytest.mark.vllm),
        pytest.param("vllm", marks=pytest.mark.vllm),
    ],
)
def engine(request, small_folder, prompter, tmp_path_factory):
    if request.param == "server":
        with vllm_serve(small_folder) as url:
            yield ServerEngine(url, "HuggingFaceTB/SmolLM2-135M-Instruct", prompter)
        return
    if request.param == "vllm":
        opened = VllmEngine(small_folder, prompter, "cuda" if torch.cuda.is_available() else "cpu", "float32", {})
    else:
        device = "cuda" if request.param.endswith("cuda") else "cpu"
        opened = load_engine(small_folder, prompter, device, "float32", tmp_path_factory.mktemp("int8"))
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def constrained(small_folder, prompter):
    """The distribution over labels that outlines' own logits processor leaves at the first step."""
    model = AutoModelForCausalLM.from_pretrained(small_folder, dtype=torch.float32)
    backend = OutlinesCoreBackend(outlines.from_transformers(model, prompter.tokenizer))

    @torch.no_grad()
    def distribution(tokens, labels):
        ids = torch.tensor([tokens])
        allowed = backend.get_regex_logits_processor("|".join(labels))(ids, model(ids).logits[:, -1]).softmax(-1)[0]
        spelled = {token: prompter.tokenizer.decode([token]) for token in allowed.nonzero().flatten().tolist()}
        return [
            sum(allowed[token].item() for token, text in spelled.items() if label.startswith(text)) for label in labels
        ]

    return [
        [distribution(encoded.path(leaf), branch.labels) for leaf, branch in enumerate(prompt.branches)]
        for prompt, encoded in zip(PROMPTS, prompter.encode(PROMPTS), strict=True)
    ]


def test_one_step_gives_the_distribution_of_outlines_constrained_decoding(engine, constrained):
    for reply, expected in zip(engine.run(PROMPTS), constrained, strict=True):
        np.testing.assert_allclose(np.exp([readout.logprobs for readout in reply.readouts]), expected, atol=5e-4)


def test_text_matches_its_pattern_or_says_that_it_was_cut_off(engine):
    lines, digits, cut = engine.run(
        [writing("The ferry leaves at noon."), writing("Call me.", r"[0-9]{3}"), writing("Go.", max_tokens=3)]
    )
    assert re.fullmatch(TWO_LINES, lines.text) and "ferry" in lines.text and not lines.cut_off
    assert re.fullmatch("[0-9]{3}", digits.text) and not digits.cut_off
    assert cut.cut_off and cut.text.startswith("-")


def test_an_overlong_prompt_fails_alone(engine):
    overlong, fine = engine.run([judging("Why? " * 2000, " No."), PROMPTS[1]])
    assert "tokens" in overlong.error and not overlong.readouts
    assert fine.error is None and len(fine.readouts) == 2


def test_the_instruction_comes_from_the_prefix_cache(engine, prompter):
    engine.run(PROMPTS[:1])
    prompt = judging("Is there a lift?", " Only stairs.")
    computed, cached = engine.usage.prompt_tokens, engine.usage.cached_tokens
    engine.run([prompt])
    instruction = len(prompter.encode([prompt])[0].trunk[0])
    assert engine.usage.cached_tokens - cached >= instruction - 127  # vLLM keeps whole blocks, of 128 on a CPU
    assert engine.usage.prompt_tokens - computed < instruction


def test_no_prompts_give_no_replies(engine):
    assert engine.run([]) == []
