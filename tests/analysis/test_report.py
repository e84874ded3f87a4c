"""What `report` says about a run."""

import json
import subprocess
import sys

import numpy as np
import pytest

from localjudge.analysis import shelf
from localjudge.analysis.run import Run
from localjudge.analysis.slices import dimensions_of, slices_of
from localjudge.errors import InputError
from tests.analysis.made_up import row, rows, write


def sizes(groups):
    return {name: group["rows"] for name, group in groups.items()}


def topic(name, **counts):
    return rows(fields={"meta": {"topic": name}}, **counts)


def flagged(found):
    return [(one["column"], one["value"]) for one in found["slices"] if one["worse"]]


def test_figures_leave_out_unscored_rows_and_count_them(report):
    found = report.json(rows(passed=4, partial=2, padded=1, evasive=1, error=2, skipped=3))
    assert [found[name] for name in ("rows", "scored", "errors", "skipped")] == [13, 8, 2, 3]
    means = {name: one["mean"] for name, one in found["measures"].items()}
    assert means == pytest.approx(
        {"pass_rate": 4 / 8, "coverage": 6 / 8, "focus": 7.25 / 8, "similarity": 0.6, "any_missing": 3 / 8}
    )
    assert list(sizes(found["failures"]).items()) == [("partial", 2), ("padded", 1), ("evasive", 1)]
    assert found["distributions"]["coverage"] == [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 5]
    assert found["not_judged"]["examples"][0]["reason"] == "The answer is null."


def test_scores_that_were_not_computed_are_absent(report):
    found = report.json([row("passed", metrics=["similarity"])])
    assert list(found["measures"]) == ["pass_rate", "similarity"]
    assert [one["column"] for one in found["slices"]] == ["question type"]


def test_the_worst_examples_come_first_from_anywhere_in_the_file(report):
    results = [*rows(partial=300), row("partial", "worst", focus=0.1), row("partial", "next", focus=0.2)]
    examples = report.json(results)["failures"]["partial"]["examples"]
    assert [(one["id"], one["question"]) for one in examples] == [(n, f"What is item {n}?") for n in ("worst", "next")]


def test_a_slice_that_is_worse_beyond_noise_comes_first(report):
    found = report.json(topic("a", passed=36, padded=4) + topic("b", passed=8, padded=12), "--by", "topic")
    assert flagged(found) == [("topic", "b")]
    assert (found["slices"][0]["value"], found["slices"][0]["pass_rate_elsewhere"]) == ("b", 0.9)


def test_multi_part_questions_are_always_sliced(report):
    found = report.json(rows(passed=30, passed_both=3, partial=9))
    assert flagged(found) == [("question parts", "multi-part")]
    assert any("first clause" in finding for finding in found["findings"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"passed": 200}, {"padded": 4}),
        ({"passed": 16, "padded": 4}, {"passed": 12, "padded": 8}),
        ({"passed": 2000}, {"passed": 1980, "padded": 20}),
    ],
    ids=["tiny slice", "noise", "trivial gap"],
)
def test_no_alarm(report, first, second):
    assert flagged(report.json(topic("a", **first) + topic("b", **second), "--by", "topic")) == []


def test_random_slices_rarely_raise_an_alarm():
    run = Run("run", [row("passed", meta={"topic": number % 12}) for number in range(360)], ["topic"])
    random, alarms = np.random.default_rng(0), 0
    for _ in range(200):
        run.scores = {"pass_rate": (random.random(len(run)) < 0.7).astype(float)}
        alarms += any(one.worse for one in slices_of(run, dimensions_of(run, ["topic"]))[0])
    assert alarms <= 10


def test_a_column_of_many_values_keeps_its_bad_slice_and_counts_the_rest(report):
    results = [result for name in range(40) for result in topic(name, passed=12)] + topic("bad", padded=10)
    found = report.json(results, "--by", "topic")
    assert (flagged(found), found["slices_not_shown"]) == ([("topic", "bad")], 11)


def test_faithfulness_table(report):
    cells = [("passed", 0.7), ("passed", "0.9"), ("adjacent", True), ("passed", "no"), ("off_topic", 0), ("passed", "")]
    results = [row(kind, number, meta={"f": value}) for number, (kind, value) in enumerate([*cells, ("error", "?")])]
    table = report.json(results, "--faithfulness", "f")["faithfulness"]
    assert sizes(table["groups"]) == {
        "working": 2,
        "faithful_not_relevant": 1,
        "relevant_not_faithful": 1,
        "neither": 1,
    }
    assert table["groups"]["faithful_not_relevant"]["examples"][0]["id"] == "2"
    assert table["without_value"] == 1
    stricter = report.json(results, "--faithfulness", "f", "--faithfulness-threshold", "0.8")["faithfulness"]
    assert stricter["groups"]["working"]["rows"] == 1


def test_warranted_abstentions_are_not_blamed(report):
    cells = [("evasive", "No"), ("evasive", False), ("evasive", 1), ("evasive", None), ("passed", 0), ("passed", "yes")]
    results = [row(kind, number, meta={"a": value, "f": 1}) for number, (kind, value) in enumerate(cells)]
    found = report.json(results, "--answerable", "a", "--faithfulness", "f")
    assert sizes(found["abstentions"]["groups"]) == {"warranted": 2, "evasions": 1, "answered_anyway": 1}
    assert found["abstentions"]["pass_rate_without_warranted"]["mean"] == 0.5
    assert [example["id"] for example in found["failures"]["evasive"]["examples"]] == ["2", "3"]
    assert found["faithfulness"]["groups"]["faithful_not_relevant"]["rows"] == 2


@pytest.mark.parametrize(
    ("option", "value"),
    [("--faithfulness", 4), ("--faithfulness", "0,9"), ("--answerable", 0.5), ("--answerable", "?")],
)
def test_a_value_that_could_be_misread_is_refused(report, option, value):
    with pytest.raises(InputError, match="row 2: column 'c' holds"):
        report([row("passed", meta={"c": 1}), row("passed", meta={"c": value})], option, "c")


def test_high_similarity_with_low_coverage(report):
    results = [row("adjacent", "a", similarity=0.9), row("adjacent", similarity=0.3), row("passed", similarity=0.9)]
    assert [one["id"] for one in report.json(results)["high_similarity_low_coverage"]["examples"]] == ["a"]


def test_mixed_judges_are_pointed_out(report):
    assert "2 different judges" in report([row("passed"), row("passed", judge="judge-b")]).stdout


@pytest.mark.parametrize(
    ("results", "options", "message"),
    [
        ([], [], "holds no results"),
        (topic("a", passed=1), ["--by", "Topic"], "no column 'Topic'. Its columns: topic"),
        ([row("passed", coverage=80.0)], [], "row 1: coverage is not a score"),
    ],
)
def test_bad_input(report, results, options, message):
    with pytest.raises(InputError, match=message):
        report(results, *options)


def test_the_page_never_replaces_the_results(report, tmp_path):
    path = write(tmp_path / "results.jsonl", rows(passed=1))
    with pytest.raises(InputError, match="would replace an input"):
        report(path, "--html", path)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_every_format_gives_the_same_report(report, tmp_path, suffix):
    results = topic("=a", passed=2, partial=1, error=1, skipped=1)
    found = report.json(write(tmp_path / f"results.{suffix}", results), "--by", "topic")
    assert found | {"source": ""} == report.json(results, "--by", "topic") | {"source": ""}


def test_text_stays_text_in_the_terminal(report):
    text = "[/bold]:smile:\x1b[2J\u202e"
    shown = report([row("partial", text, answer=text, meta={"topic": text})], "--by", "topic").stdout
    assert shown.count(r"[/bold]:smile:\x1b[2J\u202e") == 4
    assert "\x1b" not in shown


def test_results_without_text(report):
    found = report.json(rows(fields={"question": None, "answer": None}, passed=1, partial=1))
    assert {one["column"] for one in found["slices"]} == {"question parts"}


def test_standard_input_is_read_and_no_model_is_loaded(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "localjudge", "report", "-", "--json"]
    piped = write(tmp_path / "results.jsonl", rows(passed=2)).read_text()
    done = subprocess.run(command, input=piped, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["scored"] == 2
    assert "torch" not in done.stderr


def test_rows_come_back_from_the_shelfs_file_and_its_buffer(monkeypatch):
    monkeypatch.setattr(shelf, "BUFFER_BYTES", 5000)
    results, kept = [row("passed", f"Question {number}?") for number in range(100)], shelf.Shelf()
    for start in range(0, 100, 3):
        kept.extend(results[start : start + 3])
        assert kept[start // 2] == results[start // 2]
    assert [kept[number] for number in range(100)] == results
