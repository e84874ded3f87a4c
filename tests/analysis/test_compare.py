"""What `compare` says about two runs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.analysis.comparison import build_comparison
from localjudge.analysis.paired_runs import PairedRuns
from localjudge.analysis.run import Run
from localjudge.errors import InputError
from tests.analysis.made_up import KINDS, row, rows, write


def unnamed(*kinds_and_questions):
    return [
        row(kind, number, question=question, id_supplied=False)
        for number, (kind, question) in enumerate(kinds_and_questions, 1)
    ]


def test_rows_pair_by_id_and_the_rest_are_counted(compare, tmp_path):
    before = [row("passed", "a"), row("partial", "b"), row("passed", "c"), row("passed", "d"), row("evasive", "gone")]
    after = [row("passed", "new"), row("error", "d"), row("passed", "c"), row("passed_both", "b"), row("padded", "a")]
    found = compare.json(write(tmp_path / "a.csv", before), write(tmp_path / "b.parquet", after))
    assert (found["paired_by"], found["pairs"], found["scored_pairs"]) == ("id", 4, 3)
    assert (found["before"]["unmatched"], found["after"]["unmatched"]) == (1, 1)
    assert (found["broke"]["ids"], found["fixed"]["ids"]) == (["a"], ["b"])
    [broke] = found["broke"]["examples"]
    assert (broke["before"]["outcome"], broke["outcome"]) == ("passed", "padded")
    coverage = found["measures"]["coverage"]
    assert [coverage[name] for name in ("before", "after", "difference")] == pytest.approx([2.5 / 3, 1, 0.5 / 3])
    assert found["failures"] == {"partial": [1, 0], "padded": [0, 1]}


def test_row_numbers_are_not_ids(compare):
    before = unnamed(("passed", "Café  open?"), ("evasive", "Why?"))
    found = compare.json(before, unnamed(("evasive", "Why?"), ("passed", " Cafe\u0301 open?")))
    assert (found["paired_by"], found["pairs"], found["broke"]["rows"], found["fixed"]["rows"]) == ("question", 2, 0, 0)


def test_repeats_of_a_question_are_averaged(compare):
    before = unnamed(("passed", "Why?"), ("evasive", "Why?"))
    found = compare.json(
        before, unnamed(("evasive", "Why?"), ("passed", "Why?"), ("passed", "Why?"), ("passed", "Why?"))
    )
    assert (found["pairs"], found["measures"]["pass_rate"]["difference"]) == (1, 0.25)


def test_an_id_that_restarts_in_each_file_pairs_with_its_question(compare):
    run = [row("passed", 1, question="Who?"), row("evasive", 1, question="Why?")]
    found = compare.json(run, run[::-1])
    assert (found["pairs"], found["measures"]["pass_rate"]["difference"]) == (2, 0)


def test_an_id_whose_question_changed_is_refused(compare):
    before = [row("passed", 1, question="Who?"), row("evasive", 2, question="Why?")]
    after = [row("evasive", 1, question="Why?"), row("passed", 2, question="Who?")]
    with pytest.raises(InputError, match=r"for 2 ids. Id '1' is 'Who\?' before and 'Why\?' after"):
        compare(before, after)
    assert compare.json(before, after, "--pair-by", "question")["broke"]["rows"] == 0


def test_results_without_text_pair_by_id_only(compare):
    assert compare.json(rows(passed=2), rows(fields={"question": None}, passed=2))["pairs"] == 2
    with pytest.raises(InputError, match="no question in common"):
        compare(unnamed(("passed", None)), unnamed(("passed", None)))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"judge": "judge-b"}, "different judges"),
        ({"metrics": ["coverage"]}, "depends on coverage and focus in one run and on coverage in"),
        ({"threshold": 0.2}, "different thresholds"),
    ],
)
def test_runs_judged_differently_are_refused_unless_allowed(compare, settings, message):
    runs = [row("padded")], [row("padded", **settings)]
    with pytest.raises(InputError, match=message):
        compare(*runs)
    assert message in compare.json(*runs, "--allow-different-judges")["findings"][0]


def test_a_run_without_similarity_compares_on_the_other_scores(compare):
    found = compare.json([row("passed")], [row("passed", metrics=["coverage", "focus"])], "--fail-on-regression")
    assert "similarity" not in found["measures"]
    assert all(gate["passed"] for gate in found["gates"])


def test_a_slice_that_got_worse_comes_first_though_the_total_is_unchanged(compare):
    def run(first, second):
        return rows(1, {"meta": {"topic": "a"}}, **{first: 15}) + rows(20, {"meta": {"topic": "b"}}, **{second: 15})

    found = compare.json(run("padded", "passed"), run("passed", "padded"), "--by", "topic")
    assert found["measures"]["pass_rate"]["verdict"] == "within noise"
    assert [(one["value"], one["verdict"]) for one in found["slices"][:2]] == [("b", "worse"), ("a", "better")]


def test_oracle_names_the_stage(compare):
    kinds = {"a": "adjacent", "b": "padded", "c": "partial", "d": "evasive", "e": "passed", "f": "partial"}
    actual = [row(kind, name, meta={"answerable": name != "d"}) for name, kind in kinds.items()]
    oracle = [row("passed", "a"), row("padded", "b"), row("error", "c"), row("evasive", "d")]
    stages = compare.json(actual, oracle, "--oracle", "--answerable", "answerable")["stages"]
    assert {name: group["ids"] for name, group in stages.items()} == {
        "retrieval": ["a"],
        "generation": ["b"],
        "undetermined": ["c", "f"],
        "warranted": ["d"],
    }
    assert "Retrieval and chunking: 1 row." in compare(actual, oracle, "--oracle").stdout


@pytest.mark.parametrize(
    ("after", "status"),
    [
        ({"passed": 40}, 0),
        ({"passed": 38, "partial": 2}, 0),
        ({"passed": 32, "partial": 8}, 1),
        ({"passed": 32, "padded": 8}, 1),
        ({"passed": 32, "error": 8}, 1),
        ({"passed": 32, "skipped": 8}, 1),
        ({"passed": 32}, 1),
        ({"passed": 39, "error": 1}, 3),
        ({"error": 40}, 1),
    ],
)
def test_regression_gate(compare, after, status):
    assert compare(rows(passed=40), rows(**after), "--fail-on-regression").exit_code == status


def test_an_unscored_row_cannot_hide_a_regression_in_its_variance(compare):
    after = [*rows(fields={"focus": 0.989}, passed=300), row("error", 301)]
    gates = compare.json(rows(passed=301), after, "--fail-on-regression")["gates"]
    assert [gate["name"] for gate in gates if not gate["passed"]] == ["no regression in focus"]


def test_an_improvement_passes_and_ci_files_are_written(compare, tmp_path):
    files = ["--markdown", tmp_path / "summary.md", "--junit", tmp_path / "junit.xml"]
    assert compare(rows(partial=20), rows(passed_both=20), "--fail-on-regression", *files).exit_code == 0
    assert "| Any part missing | 100.0% | 0.0% | -100.0 pts | " in (tmp_path / "summary.md").read_text()
    assert 'name="no regression in any_missing"' in (tmp_path / "junit.xml").read_text()


results = st.lists(st.builds(row, st.sampled_from(list(KINDS)), st.integers(0, 4)), max_size=8)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(results, results, st.randoms(use_true_random=False))
def test_the_order_of_rows_changes_nothing(before, after, random):
    def figures():
        runs = (Run("run", [row("passed", "shared"), *results], identify=True) for results in (before, after))
        found, _ = build_comparison(PairedRuns(*runs), fail_on_regression=True)
        changes = [value for one in found.measures.values() for value in (one.difference, one.low, one.high)]
        sizes = {(one.value, one.rows) for one in found.slices}
        return changes, (set(found.broke.ids), set(found.fixed.ids), sizes, [gate.passed for gate in found.gates])

    changes, rest = figures()
    random.shuffle(before)
    random.shuffle(after)
    assert figures() == (pytest.approx(changes), rest)
