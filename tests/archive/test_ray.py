"""A real Ray, always inside a network namespace that has nothing but loopback."""

import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from localjudge.archive.cluster import share_out
from localjudge.archive.result_reading import read_results
from localjudge.errors import InputError
from tests.archive.scripted_cli import COMMAND, ENVIRONMENT, measured, score, write_rows

ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
TRACED = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,bind,execve", "--output=calls"]


@pytest.fixture
def ray_folder(folder):
    if not find_spec("ray"):
        pytest.skip("needs the ray extra")
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("cannot make a network namespace")
    return folder


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_two_workers_one_killed_resume_a_run_and_stay_on_loopback(ray_folder):
    write_rows("in.jsonl", 160)
    Path("in.jsonl").write_text(Path("in.jsonl").read_text() * 2 + "{broken\n")
    score("in.jsonl", "-o", "out.jsonl", "--sample", "10")
    sampled = {int(row) % 160 for batch in measured() for row in batch["ids"]}
    score("in.jsonl", "-o", "expected.jsonl")
    measured()
    Path("kill").write_text(next(str(row) for row in range(80, 160) if row not in sampled))

    failing = min(set(range(1, 160)) - sampled)
    Path("fail").write_text(str(failing))

    arguments = ["in.jsonl", "--ray", "--workers", "2", "-o", "out.jsonl"]
    done = subprocess.run([*ISOLATED, *TRACED, *COMMAND, *arguments], env=ENVIRONMENT, capture_output=True, text=True)

    assert done.returncode == 3, done.stderr
    pairs = zip(read_results(["out.jsonl"]), read_results(["expected.jsonl"]), strict=True)
    differing = {int(result.id): result.error for result, expected in pairs if result != expected}
    assert differing == {failing: "failed", failing + 160: "failed"}
    assert not Path("kill").exists()
    batches = measured()
    assert len({batch["process"] for batch in batches}) >= 2
    assert {int(row) % 160 for batch in batches for row in batch["ids"]} == set(range(160)) - sampled
    calls = Path("calls").read_text()
    addresses = set(re.findall(r'connect\(.*(?:inet_addr\(|AF_INET6, )"(?:::ffff:)?([^"]+)"', calls))
    assert addresses - {"::1"} == {"127.0.0.1"}
    assert "htons(53)" not in calls
    assert "gcs_server" in calls
    assert "dashboard/dashboard.py" not in calls


def machine(cpus, gpus=0):
    return {"Alive": True, "Resources": {"CPU": cpus} | ({"GPU": gpus} if gpus else {})}


@pytest.mark.parametrize(
    ("nodes", "asked", "expected"),
    [
        ([machine(8)], None, (1, 0, 8)),
        ([machine(8)], 3, (3, 0, 2)),
        ([machine(0), machine(8), machine(4)], None, (2, 0, 4)),
        ([machine(2), machine(64, 8), machine(16, 4)], None, (12, 1, 4)),
    ],
)
def test_each_worker_gets_a_gpu_and_a_share_of_the_cores(nodes, asked, expected):
    workers, each = share_out(nodes, asked)
    assert (workers, each["num_gpus"], each["num_cpus"]) == expected


def test_more_workers_than_gpus_are_refused_rather_than_left_waiting():
    with pytest.raises(InputError, match="2 GPUs"):
        share_out([machine(16, 2)], 3)
