import subprocess
import sys

import pytest

from localjudge.errors import ModelError
from localjudge.judge import Judge
from tests.models.fakes import CPU_JUDGE, GPU_JUDGE, MINILM, MULTILINGUAL, SMALL, gpu


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([], [CPU_JUDGE, MINILM]),
        (["qwen3-4b", SMALL], [GPU_JUDGE, MINILM, SMALL]),
        (["multilingual-minilm"], [MULTILINGUAL]),
        ([MINILM], [MINILM]),
        (["some/other"], ["some/other"]),
    ],
)
def test_pull_takes_judges_and_embedders_by_name_or_hub_id(hub, command, names, expected):
    assert command("models", "pull", *names)[0] == 0
    assert hub.downloads == expected


@pytest.mark.usefixtures("hub")
@pytest.mark.parametrize("name", ["smollm2-135m", "qwen3-8b", "some/other"])
def test_the_command_that_offline_names_fetches_the_model(command, name):
    source = Judge(model=name, offline=True).lineup.judge_source
    with pytest.raises(ModelError, match="is not on this machine") as refusal:
        _ = source.folder
    command(*str(refusal.value).partition("run: localjudge ")[2].split())
    assert (source.folder / "model.safetensors").exists()


@pytest.mark.parametrize("lost", ["tokenizer.json", "model.safetensors"])
def test_a_broken_off_download_is_completed_before_an_export(hub, command, lost):
    command("models", "pull", SMALL)
    next((hub.folder / SMALL).rglob(lost)).unlink()
    assert command("models", "export", "bundle", "--model", SMALL, "--offline")[0] == 2
    assert command("models", "export", "bundle", "--model", SMALL)[0] == 0


def test_an_unknown_name_is_refused_without_asking_the_hub(hub, command):
    status, _, error = command("models", "pull", "qwen9")
    assert (status, hub.downloads) == (2, [])
    assert "localjudge models list" in error


def test_list_shows_what_is_downloaded_and_this_machines_defaults(hub, machine, command):
    command("models", "pull", "smollm2-135m")
    machine(gpu())
    lines = [line.split() for line in command("models", "list")[1].splitlines()]
    assert [words[0] for words in lines if "yes" in words] == ["smollm2-135m", "minilm"]
    assert [words[0] for words in lines if words[1] == "*"] == ["qwen3-4b", "minilm"]
    assert hub.downloads == [SMALL, MINILM]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "localjudge", "models", "export", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert {"typer", "torch", "numpy", "huggingface_hub"} & set(done.stderr.split()) == {"typer"}
