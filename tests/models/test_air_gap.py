"""The route of docs/air-gapped.md, with real models, in a network namespace that has nothing but loopback."""

import json
import sys
from importlib.util import find_spec

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from localjudge.models.fetching import export
from tests.models.isolation import run_isolated

LOCALJUDGE = [sys.executable, "-m", "localjudge"]
SCORE = [*LOCALJUDGE, "score", "--question", "When do you open?", "--answer", "We open at nine.", "--allow-unfit"]
NEEDS_VLLM = [pytest.mark.vllm, pytest.mark.skipif(not find_spec("vllm"), reason="needs vLLM")]
OWN_ADDRESS = "192.0.2.1"  # reserved for examples, and given to the namespace's loopback below


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    """Exporting also leaves the models in the Hugging Face cache."""
    return export(tmp_path_factory.mktemp("bundle"), "smollm2-135m", None, offline=False).folder


def assert_scored_in_silence(outcome):
    assert outcome.status == 0, outcome.stderr
    result = json.loads(outcome.stdout)
    assert None not in (result["coverage"], result["focus"], result["similarity"])
    assert outcome.attempts == set()


@pytest.mark.model
@pytest.mark.parametrize("engine", ["transformers", pytest.param("vllm", marks=NEEDS_VLLM)])
def test_a_read_only_bundle_is_all_that_an_empty_machine_needs(bundle, tmp_path, engine):
    outcome = run_isolated([*SCORE, "--models-dir", bundle, "--engine", engine], tmp_path, read_only=bundle)
    assert_scored_in_silence(outcome)
    assert f"SmolLM2-135M-Instruct on {engine}" in outcome.stderr


@pytest.mark.model
@pytest.mark.usefixtures("bundle")
def test_a_second_run_does_not_ask_the_hub_even_without_offline(tmp_path):
    command = [*SCORE, "--model", "smollm2-135m", "--engine", "transformers", "--precision", "float32"]
    assert_scored_in_silence(run_isolated(command, tmp_path, HF_HUB_CACHE=HF_HUB_CACHE))


def test_offline_with_a_missing_model_attempts_nothing_and_names_the_command(tmp_path):
    outcome = run_isolated([*SCORE, "--model", "smollm2-135m", "--offline", "--metrics", "focus"], tmp_path)
    assert (outcome.status, outcome.attempts) == (2, set())
    assert outcome.stderr.endswith("localjudge models pull HuggingFaceTB/SmolLM2-135M-Instruct\n")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("create_connection(create_server(('127.0.0.1', 80)).getsockname())", set()),
        (f"create_connection(create_server(('{OWN_ADDRESS}', 80)).getsockname())", {OWN_ADDRESS}),
        (f"socket(type=SOCK_DGRAM).sendto(b'', ('{OWN_ADDRESS}', 9))", {OWN_ADDRESS}),
        ("gethostbyname('name.invalid')", {"lookup"}),
    ],
)
def test_the_detector_sees_a_child_process_leave_loopback_or_look_up_a_name(tmp_path, code, expected):
    script = f'ip address add {OWN_ADDRESS}/32 dev lo && "$0" -c "from socket import *; $1"; echo ran'
    outcome = run_isolated(["sh", "-c", script, sys.executable, code], tmp_path)
    assert (outcome.stdout, outcome.attempts) == ("ran\n", expected)
