"""Gates, their exit status and their CI files."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.analysis.gates import Gate, check_gates, parse_gates
from localjudge.analysis.run import Run
from localjudge.analysis.tally import FIELDS, Tally
from localjudge.errors import InputError
from tests.analysis.made_up import KINDS, row, rows

quick = settings(max_examples=60, derandomize=True, deadline=None)
kinds = st.lists(st.sampled_from(list(KINDS)), min_size=1, max_size=8)


def tally_of(results) -> Tally:
    tally = Tally()
    for result in results:
        tally.add(result)
    return tally


@pytest.mark.parametrize(
    ("counts", "options", "status"),
    [
        ({"passed": 4, "adjacent": 1}, "--fail-under coverage=0.8", 0),
        ({"passed": 4, "adjacent": 1}, "--fail-under focus=0.9,coverage=0.81", 1),
        ({"passed": 4, "padded": 1}, "--fail-under coverage=1 --fail-under pass_rate=0.9", 1),
        ({"passed": 10}, "--fail-under similarity=0.6", 0),
        ({"passed": 4, "partial": 1}, "--max-any-missing 0.2", 0),
        ({"passed": 4, "partial": 1}, "--max-any-missing 0", 1),
        ({"passed": 4, "error": 1}, "--max-any-missing 0.1", 1),
        ({"passed": 4, "error": 1}, "--fail-under coverage=0.9", 1),
        ({"passed": 4, "error": 1}, "--fail-under coverage=0.8", 3),
        ({"passed": 4, "skipped": 4}, "--fail-under coverage=1", 0),
        ({"skipped": 2}, "--fail-under coverage=0", 1),
        ({"error": 2}, "", 3),
    ],
)
def test_exit_status(report, counts, options, status):
    assert report(rows(**counts), *options.split()).exit_code == status


@pytest.mark.parametrize("text", ["coverage", "covrage=0.8", "coverage=80", "coverage=nan", "any_missing=0.1", ""])
def test_a_bad_gate_is_refused(text):
    with pytest.raises(InputError, match=r"such as .*0\.8"):
        parse_gates([text], None)


def test_a_gate_on_a_score_that_was_not_computed_is_refused(report):
    with pytest.raises(InputError, match="needs similarity scores"):
        report([row("passed", metrics=["coverage"])], "--fail-under", "similarity=0.1")


@quick
@given(kinds, st.sampled_from(list(FIELDS)), st.floats(0, 1))
def test_an_error_in_place_of_a_row_never_helps(kinds, measure, limit):
    others, gates = [row(kind) for kind in kinds], [Gate(measure, limit)]
    [with_error], [with_worst] = (
        check_gates(gates, tally_of([*others, last])) for last in (row("error"), row("off_topic", similarity=0))
    )
    assert with_worst.passed or not with_error.passed


@quick
@given(kinds)
def test_report_and_score_gate_on_the_same_counts(kinds):
    results = [row(kind, similarity=0.5) for kind in kinds]
    assert Run("run", results).tally() == tally_of(results)


def test_ci_files(report, tmp_path):
    junit, markdown = tmp_path / "junit.xml", tmp_path / "summary.md"
    gates = ["--fail-under", "coverage=0.7,focus=0.5"]
    done = report(rows(passed=2, partial=1, error=1), *gates, "--junit", junit, "--markdown", markdown)
    suite = ElementTree.parse(junit).find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert suite.find("testcase[failure]").get("name") == "coverage at least 0.7"
    assert (
        "| coverage at least 0.7 | **FAILED** | 0.625 over 4 rows, counting 1 unscored as 0 |" in markdown.read_text()
    )
    assert "| Coverage | 0.83 |" in markdown.read_text()
    assert "Gate FAILED: coverage at least 0.7" in done.stderr
