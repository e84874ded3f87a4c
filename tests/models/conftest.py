import sys
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from localjudge import cli
from localjudge.models import fetching, lineup
from localjudge.models.catalog import catalog
from localjudge.models.hardware import Hardware
from tests.models.fakes import FakeHub


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A CPU machine with an empty working folder and an empty cache. Call it to change its hardware."""

    def become(hardware):
        for module in (lineup.__name__, fetching.__name__, "localjudge.models.hardware"):
            monkeypatch.setattr(f"{module}.hardware", lambda: hardware)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOCALJUDGE_CACHE", str(tmp_path / "cache"))
    heads = tmp_path / "heads"
    heads.mkdir()
    (heads / "smollm2-1.7b.json").write_text('{"format": 1, "embedder": "minilm"}')
    monkeypatch.setattr(lineup, "SHIPPED_HEADS", heads)
    become(Hardware(has_int8=True))
    return become


@pytest.fixture
def hub(machine, tmp_path, monkeypatch):
    fake = FakeHub(tmp_path / "hub")
    monkeypatch.setattr("huggingface_hub.snapshot_download", fake.snapshot_download)
    return fake


@pytest.fixture
def relist(monkeypatch):
    """Changes fields of a listed judge."""
    judges = catalog().judges
    return lambda name, **fields: monkeypatch.setitem(judges, name, replace(judges[name], **fields))


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command line, and gives its exit status, standard output and standard error."""
    monkeypatch.setattr(cli, "logging", Mock())  # its handler would outlive the captured stream

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["localjudge", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capsys.readouterr()

    return run
