import json
import subprocess
import sys

import pytest

ROWS = [
    {"question": "When do you open, and is there parking?", "answer": "At nine. Try our cake!"},
    {"question": "", "answer": "At nine."},
    {"question": "Wo ist der Bahnhof?", "answer": "Er ist gleich hinter der Kirche."},
]


@pytest.mark.model
@pytest.mark.vllm
def test_the_whole_score_command_runs_through_vllm():
    command = [
        sys.executable,
        "-m",
        "localjudge",
        "score",
        "-",
        "--engine=vllm",
        "--model=smollm2-135m",
        "--allow-unfit",
    ]
    done = subprocess.run(
        command, input="".join(json.dumps(row) + "\n" for row in ROWS), capture_output=True, text=True
    )
    assert done.returncode == 3, done.stderr
    assert "on vllm" in done.stderr
    first, empty, last = map(json.loads, done.stdout.splitlines())
    assert empty["error"] and empty["coverage"] is None
    for result in (first, last):
        assert result["error"] is None and len(result["reverse_questions"]) == 3
        assert sum(result["parts"][0]["probabilities"].values()) == pytest.approx(1, abs=1e-3)
