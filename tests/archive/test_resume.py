"""The store: no work is lost, repeated or wrongly reused."""

import multiprocessing
import random
import resource
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.archive import store
from localjudge.archive.batches import batched
from localjudge.archive.output import open_output
from localjudge.archive.run import Run
from localjudge.records import METRICS, Sample, Turn
from tests.archive.scripted_cli import COMMAND, ENVIRONMENT, measured, measured_ids, score, write_rows
from tests.scripted import scripted_judge

pytestmark = pytest.mark.usefixtures("folder")

RUN = ("in.jsonl", "-o", "out.jsonl")


def unbroken(rows):
    write_rows("in.jsonl", rows)
    score("in.jsonl", "-o", "unbroken.jsonl")
    measured()
    return Path("unbroken.jsonl").read_bytes()


def test_new_threshold_recomputes_nothing_and_loads_no_model():
    expected = unbroken(20)
    score(*RUN, "--threshold", "0.1")
    assert Path("out.jsonl").read_bytes() != expected
    measured()
    Path("loaded").unlink()
    score(*RUN)
    assert (Path("out.jsonl").read_bytes(), measured(), Path("loaded").exists()) == (expected, [], False)


def test_only_new_metrics_and_rows_are_computed():
    write_rows("in.jsonl", 2)
    score(*RUN, "--metrics", "coverage")
    expected = unbroken(3)
    score(*RUN)
    assert [(batch["ids"], batch["metrics"]) for batch in measured()] == [
        (["1", "2"], ["focus", "similarity"]),
        (["3"], list(METRICS)),
    ]
    assert Path("out.jsonl").read_bytes() == expected


def test_another_judge_reuses_nothing():
    unbroken(3)
    score("in.jsonl", "-o", "unbroken.jsonl", "--split", "judge")
    assert measured_ids() == ["1", "2", "3"]


def test_key_tells_apart_all_that_the_judge_sees():
    samples = [Sample(id="", question="ab", answer="c"), Sample(id="", question="a", answer="bc")]
    samples += [Sample(id="", question="a", answer="bc", history=turns) for turns in ((), (Turn("user", "d"),))]
    assert len({store.content_key("judge", sample) for sample in samples}) == 4


def test_duplicates_are_judged_once_and_errors_are_tried_again():
    write_rows("in.jsonl", 10)
    Path("in.jsonl").write_text(Path("in.jsonl").read_text() * 2)
    assert (score(*RUN), len(measured_ids())) == (0, 10)
    write_rows("in.jsonl", 12)
    Path("fail").write_text("11")
    assert (score(*RUN), measured_ids()) == (3, ["11", "12"])
    assert (score(*RUN), measured_ids()) == (0, ["11"])


def test_text_serves_a_run_without_but_not_the_reverse(capsys):
    expected = unbroken(3)
    score("in.jsonl", "-o", "bare.jsonl", "--cache", "unbroken.jsonl.cache", "--no-text")
    assert (measured_ids(), "holds text" in capsys.readouterr().err) == ([], True)
    score(*RUN, "--no-text")
    assert Path("out.jsonl").read_bytes() == Path("bare.jsonl").read_bytes()
    score(*RUN)
    assert Path("out.jsonl").read_bytes() == expected


def test_store_is_private_and_of_a_known_format(capsys):
    unbroken(1)
    assert Path("unbroken.jsonl.cache").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect("unbroken.jsonl.cache")) as database:
        database.execute("PRAGMA user_version = 99")
    with closing(sqlite3.connect("other.db")) as database:
        database.execute("CREATE TABLE customers (name)")
    other = Path("other.db").read_bytes()
    for cache, message in [("unbroken.jsonl.cache", "has format 99"), ("other.db", "another program")]:
        assert (score("in.jsonl", "--cache", cache), message in capsys.readouterr().err) == (2, True)
    assert Path("other.db").read_bytes() == other


def test_second_run_on_one_output_is_refused():
    write_rows("in.jsonl", 1)
    with open_output(Path("out.jsonl")):
        second = subprocess.run([*COMMAND, *RUN], env=ENVIRONMENT, capture_output=True, text=True)
    assert (second.returncode, "Another run is writing" in second.stderr) == (2, True)


def test_interrupt_keeps_the_old_output_and_the_finished_batches():
    expected = unbroken(24)
    Path("out.jsonl").write_text("old")
    Path("interrupt").write_text("17")
    assert (score(*RUN), Path("out.jsonl").read_text(), len(measured_ids())) == (130, "old", 16)
    assert (score(*RUN), Path("out.jsonl").read_bytes(), len(measured_ids())) == (0, expected, 8)


@pytest.mark.parametrize("limit", [10_000, 60_000], ids=["store", "output"])
def test_full_disk_is_explained_and_the_run_resumes(limit):
    expected = unbroken(200)
    full = subprocess.run(
        [*COMMAND, *RUN],
        env=ENVIRONMENT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert (full.returncode, "same command resumes" in full.stderr, Path("out.jsonl").exists()) == (2, True, False)
    assert (score(*RUN), Path("out.jsonl").read_bytes()) == (0, expected)


def test_kill_loses_only_the_batch_under_way(monkeypatch):
    monkeypatch.setattr(store, "SECONDS_BETWEEN_COMMITS", 0)
    unbroken(24)
    Path("kill").write_text("17")
    process = multiprocessing.get_context("fork").Process(target=score, args=RUN)
    process.start()
    process.join()
    assert (process.exitcode, len(measured_ids())) == (-9, 16)
    assert (score(*RUN), len(measured_ids())) == (0, 8)


def test_fifty_kills_end_in_the_output_of_an_unbroken_run(monkeypatch):
    monkeypatch.setattr(store, "SECONDS_BETWEEN_COMMITS", 0)
    unbroken(1)  # so that imports are not in the duration
    started = time.monotonic()
    expected = unbroken(240)
    duration = time.monotonic() - started
    chance, kills = random.Random(0), 0
    while kills < 50:
        process = multiprocessing.get_context("fork").Process(target=score, args=RUN)
        process.start()
        process.join(chance.uniform(0, duration))
        process.kill()
        process.join()
        kills += process.exitcode == -9
        if Path("out.jsonl").exists():  # finished, so start afresh
            assert Path("out.jsonl").read_bytes() == expected
            for path in Path().glob("out.jsonl*"):
                path.unlink()
        else:
            assert process.exitcode == -9
    assert (score(*RUN), Path("out.jsonl").read_bytes()) == (0, expected)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    runs=st.lists(
        st.tuples(
            st.lists(st.integers(0, 5), max_size=8),
            st.sets(st.sampled_from(METRICS), min_size=1).map(sorted).map(",".join),
            st.integers(1, 4),
            st.booleans(),
        ),
        max_size=4,
    )
)
def test_no_history_of_runs_changes_a_result(tmp_path_factory, runs):
    path = tmp_path_factory.mktemp("store") / "cache"
    for numbers, metrics, batch_rows, keep_text in runs:
        samples = [Sample(id=str(n), question=f"Is {n % 2} red?", answer="It is red. " * n) for n in numbers]
        judge = scripted_judge(metrics=metrics)
        with store.open_store(path) as kept:
            stored = list(Run(judge, kept, keep_text).results(batched(samples, batch_rows)))
        assert stored == list(Run(judge, None, keep_text).results(batched(samples, batch_rows)))
