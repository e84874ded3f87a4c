"""The GPU, its driver and the installed packages are mocks."""

import shutil
import subprocess
import sysconfig
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from localjudge.models import preflight
from localjudge.settings import Settings
from tests.models.fakes import gpu

KERNELS = {"flashinfer-cubin": "0.7.6", "flashinfer-jit-cache": "0.7.6+cu130"}
HEALTHY = {
    "driver": "580.65.06",
    "cuda": "13.0",
    "cards": 1,
    "major": 9,
    "free_gb": 79,
    "programs": ("nvidia-smi", "gcc"),
    "headers": True,
    "kernels": KERNELS,
    "has_vllm": True,
}


@pytest.fixture
def install(machine, monkeypatch):
    def mock(**changes):
        given = SimpleNamespace(**HEALTHY | changes)
        versions = {"vllm": "0.36.0", "flashinfer-python": "0.7.6"} | given.kernels
        card = SimpleNamespace(name="H100", major=given.major, minor=0, total_memory=80e9)

        def nvidia_smi(query, **_):
            if not given.driver:
                raise subprocess.CalledProcessError(9, query)
            return SimpleNamespace(stdout=f"{given.driver}\n" * 2)

        def version(name):
            if name not in versions:
                raise PackageNotFoundError(name)
            return versions[name]

        machine(gpu(80, has_vllm=given.has_vllm))
        Path("Python.h" if given.headers else "other.h").touch()
        for variable in ("CC", "CUDA_HOME", "CUDA_PATH"):
            monkeypatch.delenv(variable, raising=False)
        monkeypatch.setattr(sysconfig, "get_path", lambda _: ".")
        monkeypatch.setattr(shutil, "which", lambda name: name if name in given.programs else None)
        monkeypatch.setattr(subprocess, "run", nvidia_smi)
        monkeypatch.setattr(preflight, "version", version)
        monkeypatch.setattr(torch.version, "cuda", given.cuda)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: given.cards > 0)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: given.cards)
        monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: card)
        monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (given.free_gb * 1e9, card.total_memory))

    return mock


def lines(**settings):
    return list(preflight.gpu_preflight(Settings(**settings)))


def test_the_docs_show_what_a_healthy_machine_prints(install):
    install()
    page = (Path(__file__).parents[2] / "docs" / "air-gapped.md").read_text()
    assert "```text\n" + "\n".join(lines()) + "\n```" in page


@pytest.mark.parametrize(
    ("changes", "model", "expected"),
    [
        ({"cards": 0, "driver": "535.183.01"}, None, "needs driver 580 or later"),
        ({"cards": 0, "driver": "535.183.01", "cuda": "12.8"}, None, "CUDA_VISIBLE_DEVICES"),
        ({"cards": 0, "cuda": None}, None, "a CUDA build of torch"),
        ({"cards": 0, "driver": None}, None, "reload the NVIDIA driver"),
        ({"free_gb": 9}, None, "needs about 11 GB"),
        ({}, "qwen3-32b", "needs 2 GPUs"),
        ({"programs": ["nvidia-smi"]}, None, "Install a C compiler (gcc or clang)."),
        ({"headers": False}, None, "Install Python's headers"),
        ({"major": 10, "kernels": {}}, None, "vllm download-kernels"),
        ({"kernels": KERNELS | {"flashinfer-cubin": "0.6.0"}}, None, "not go with flashinfer-cubin 0.6.0."),
    ],
)
def test_a_problem_is_named_with_its_remedy(install, changes, model, expected):
    install(**changes)
    (problem,) = (line for line in lines(model=model) if line.startswith("Problem: "))
    assert expected in problem


@pytest.mark.parametrize(
    ("changes", "last_line"),
    [
        ({"kernels": {}}, "vLLM's own kernels"),
        ({"major": 8, "kernels": {}}, "Triton: compiles"),
        ({"major": 10, "kernels": {}, "programs": ["nvidia-smi", "gcc", "nvcc", "ninja"]}, "nvcc compiles"),
        ({"has_vllm": False, "programs": ["nvidia-smi"]}, "Memory: "),
    ],
)
def test_what_this_machine_can_do_without_is_no_problem(install, changes, last_line):
    install(**changes)
    assert last_line in lines()[-1]
    assert "Problem" not in "".join(lines())


@pytest.mark.parametrize(
    ("changes", "settings"), [({"programs": []}, {}), ({}, {"server_url": "http://localhost:8000"})]
)
def test_nothing_is_said_where_no_gpu_would_run_the_judge(install, changes, settings):
    install(**changes)
    assert lines(**settings) == []


def test_check_reports_the_gpu_before_it_fails(install, command):
    import localjudge.calibration.comparison  # noqa: F401  (its libraries read the real sysconfig as they load)

    install(has_vllm=False)
    status, _, error = command("check", "--engine", "vllm")
    assert status == 2
    assert [line.partition(":")[0] for line in error.splitlines()] == ["Driver", "GPU", "Memory", "error"]
