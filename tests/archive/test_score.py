"""The `score` command: inputs, outputs, views and exit statuses."""

import json
import os
import pty
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from localjudge.archive.result_reading import read_results
from localjudge.cli import score_progress
from tests.archive.scripted_cli import COMMAND, ENVIRONMENT, measured_ids, score, write_rows

pytestmark = pytest.mark.usefixtures("folder")


def ids(*names):
    return [result.id for result in read_results(names)]


def test_one_pair_goes_to_standard_output_and_nothing_to_disk(folder, capsys):
    assert score("--question", "When does the shop open?", "--answer", "") == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["coverage"], json.loads(out)["failure"]) == (0, "evasive")
    assert "1 row: 1 scored" in err
    assert sorted(path.name for path in folder.iterdir()) == ["loaded", "measured.log"]


def test_every_output_format_holds_the_same_results():
    write_rows("in.jsonl", 20)
    names = ["out.jsonl", "out.csv", "new/out.parquet"]
    assert [score("in.jsonl", "-o", name) for name in names] == [0, 0, 0]
    assert ids("out.jsonl") == [str(number) for number in range(1, 21)]
    assert list(read_results(names)) == list(read_results(["out.jsonl"])) * 3


def test_bad_row_gives_status_3_and_a_failed_gate_wins(capsys):
    Path("in.csv").write_text("question,answer\nWhy?,\n,Because.\n")
    assert score("in.csv", "-o", "out.jsonl") == 3
    assert "in.csv, line 3: the question is empty" in capsys.readouterr().err
    assert score("in.csv", "-o", "out.jsonl", "--fail-under", "coverage=0.5", "--junit", "gates.xml") == 1
    assert "<failure" in Path("gates.xml").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Give either files"),
        ("--question q", "Give either files"),
        ("in.jsonl --question q --answer a", "Give either files"),
        ("gone.csv", "no such file"),
        ("empty.csv", "no row to score"),
        ("in.jsonl bad.csv -o out.jsonl", "no question column"),
        ("in.jsonl -o out.txt", "must end in"),
        ("in.jsonl -o ./in.jsonl", "would replace an input"),
        ("in.jsonl -o link.jsonl", "would replace an input"),
        (". -o in.jsonl", "would replace an input"),
        ("in.jsonl --markdown in.jsonl", "would replace an input"),
        ("in.jsonl -o out.jsonl --cache out.jsonl", "a file of its own"),
        ("in.jsonl --cache bad.csv", "no store of localjudge"),
        ("in.jsonl --shard 0/8", "numbered from 1"),
        ("in.jsonl --metrics focus --fail-under coverage=0.5", "needs coverage"),
        ("in.jsonl --ray", "-o or --cache"),
        ("--ray in.jsonl", "-o or --cache"),
    ],
)
def test_refusal_comes_before_any_work(arguments, message, capsys):
    write_rows("in.jsonl", 20)
    Path("link.jsonl").hardlink_to("in.jsonl")
    Path("empty.csv").write_text("question,answer\n")
    Path("bad.csv").write_text("a,b\n1,2\n")
    before = Path("in.jsonl").read_bytes()
    assert score(*arguments.split()) == 2
    assert message in capsys.readouterr().err
    assert (measured_ids(), Path("in.jsonl").read_bytes(), Path("out.jsonl").exists()) == ([], before, False)


def test_output_never_replaces_redirected_input():
    write_rows("in.jsonl", 2)
    with Path("in.jsonl").open() as rows:
        done = subprocess.run([*COMMAND, "-", "-o", "in.jsonl"], stdin=rows, env=ENVIRONMENT, capture_output=True)
    assert (done.returncode, b"would replace an input" in done.stderr) == (2, True)


def test_stream_is_answered_row_by_row_and_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "-"], **pipes, env=ENVIRONMENT, bufsize=0) as process:
        row = b'{"question": "Why?", "answer": "So."}\n'
        for number, line in enumerate([row, b"{broken\n", row], 1):
            process.stdin.write(line)
            assert json.loads(process.stdout.readline())["id"] == str(number)
        process.stdout.close()
        process.stdin.write(row)
        assert process.wait() == 141
        assert b"Error" not in process.stderr.read()


def test_terminal_gets_a_view_without_the_answers_control_characters():
    screen, terminal = pty.openpty()
    pair = ["--question", "When does the shop open?", "--answer", "[red]Buy socks. Café.\x1b]0;title\x07"]
    shown = b""
    with subprocess.Popen(
        [*COMMAND, *pair],
        stdout=terminal,
        stderr=terminal,
        env=ENVIRONMENT | {"TERM": "xterm", "PYTHONIOENCODING": "ascii"},
    ):
        os.close(terminal)
        with suppress(OSError):  # how Linux reports the end
            while piece := os.read(screen, 4096):
                shown += piece
    os.close(screen)
    for expected in (b"0 of 1 rows", b"FAIL", b"MISSING", b"[red]Buy socks."):
        assert expected in shown
    assert b"\x1b]0" not in shown


def test_progress_leaves_resumed_rows_out_of_the_rate(monkeypatch, capsys):
    now = [0]
    monkeypatch.setattr(score_progress, "monotonic", lambda: now[0])
    progress = score_progress.Progress(10_000)
    progress.advance(1000)
    progress.start()
    now[0] = 50
    progress.advance(100)
    assert capsys.readouterr().err == "1,100 of 10,000 rows, 2.00 rows/s, 1 h 14 min left\n"


def test_shards_together_are_the_whole_and_cannot_share_an_output(capsys):
    write_rows("in.jsonl", 20)
    score("in.jsonl", "-o", "whole.jsonl")
    for number in "123":
        assert score("in.jsonl", "--shard", f"{number}/3", "-o", f"shards/{number}.jsonl") == 0
    assert sorted(read_results(["shards"]), key=lambda result: int(result.id)) == list(read_results(["whole.jsonl"]))
    assert score("in.jsonl", "--shard", "2/3", "-o", "shards/1.jsonl") == 2
    assert "holds shard 1/3" in capsys.readouterr().err


def test_sample_is_seeded_estimates_the_disk_and_counts_towards_the_run(capsys):
    write_rows("in.jsonl", 600)
    score("in.jsonl", "--sample", "40", "-o", "out.jsonl")
    estimate = re.search(r"all 600 rows: [\d.]+ s, (\S+) kB of results and (\S+) kB of store", capsys.readouterr().err)
    drawn = measured_ids()
    assert drawn == ids("out.jsonl") == sorted(drawn, key=int)
    assert (len(drawn), int(drawn[0]) < 100, int(drawn[-1]) > 500) == (40, True, True)
    score("in.jsonl", "--sample", "40")
    assert measured_ids() == drawn
    score("in.jsonl", "--sample", "40", "--seed", "1")
    assert measured_ids() != drawn
    score("in.jsonl", "-o", "out.jsonl")
    assert len(measured_ids()) == 560
    sizes = [Path(name).stat().st_size / 1000 for name in ("out.jsonl", "out.jsonl.cache")]
    assert list(map(float, estimate.groups())) == pytest.approx(sizes, rel=0.25)


def test_no_text_leaves_none_in_results_store_or_log(folder, capsys):
    question, answer = "When does the zebra shop open?", "The zebra shop opens at nine. Buy okapi socks."
    chat = [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]
    rows = [
        {"question": question, "answer": answer, "team": "retail", "trace": {"request": f"User: {question}"}},
        {"question": "Who feeds the zebra?", "answer": "Okapi okapi."},
        {"question": question, "answer": None},
        {"question": question, "reply": answer},
        {"prompt": "A zebra?", "messages": chat * 2},
        {"question": "Is the zebra café open?", "answer": "No.", "raw": json.dumps(["Is the zebra café open?"])},
    ]
    Path("in.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows) + '{"question": "zebra')
    score("in.jsonl", "-o", "plain.jsonl")
    assert score("in.jsonl", "-o", "out/bare.jsonl", "--no-text") == 3
    written = b"".join(path.read_bytes() for path in (folder / "out").iterdir()) + capsys.readouterr().err.encode()
    assert not re.search(b"zebra|okapi", written, re.IGNORECASE)
    plain, bare = (list(read_results([name])) for name in ("plain.jsonl", "out/bare.jsonl"))
    assert [(r.coverage, r.focus, r.similarity, r.failure) for r in bare] == [
        (r.coverage, r.focus, r.similarity, r.failure) for r in plain
    ]
    assert bare[0].meta == {"team": "retail", "trace": {"request": None}}
