"""JUnit XML and Markdown for CI. Both hold figures only, never a user's text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from localjudge.analysis.gates import Check
from localjudge.analysis.tally import Measure, Tally
from localjudge.analysis.wording import LABELS, census, counted, figure, shift, shift_span

if TYPE_CHECKING:
    from localjudge.analysis.comparison import Comparison
    from localjudge.analysis.estimates import Change


def junit_xml(checks: Sequence[Check], errors: int) -> str:
    """One test case for each gate, and one for whether every row could be judged."""
    totals = {
        "name": "localjudge",
        "tests": str(len(checks) + 1),
        "failures": str(sum(not check.passed for check in checks)),
        "errors": str(min(errors, 1)),
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals)
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname="localjudge", name=check.name)
        if not check.passed:
            ElementTree.SubElement(case, "failure", message=check.message)
        ElementTree.SubElement(case, "system-out").text = check.message
    case = ElementTree.SubElement(suite, "testcase", classname="localjudge", name="every row judged")
    if errors:
        ElementTree.SubElement(case, "error", message=f"{counted(errors)} could not be judged")
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def markdown_summary(tally: Tally, checks: Sequence[Check]) -> str:
    means = [
        (label, figure(measure, tally.mean(measure))) for measure, label in LABELS.items() if tally.counts[measure]
    ]
    return markdown_page(
        "Answer relevance",
        census(tally.rows, tally.errors, tally.skipped) + ".",
        checks,
        markdown_table(("Measure", "Scored rows"), means),
        markdown_table(("Failure", "Rows"), [(name, f"{count:,}") for name, count in tally.failures.most_common()]),
    )


def markdown_comparison(comparison: "Comparison") -> str:
    before, after = comparison.before, comparison.after
    return markdown_page(
        "Answer relevance compared",
        f"{counted(comparison.scored_pairs, 'scored pair')}: {comparison.broke.rows:,} broke and "
        f"{comparison.fixed.rows:,} got fixed. Unmatched rows: {before.unmatched + after.unmatched:,}.",
        comparison.gates,
        markdown_table(
            ("Measure", before.label, after.label, "Change", "95% interval", "Verdict"),
            [change_cells(measure, change) for measure, change in comparison.measures.items()],
        ),
        markdown_table(("Stage", "Rows"), [(one.title, f"{one.rows:,}") for one in (comparison.stages or {}).values()]),
    )


def change_cells(measure: Measure, change: "Change") -> list[str]:
    means = [figure(measure, change.before), figure(measure, change.after)]
    interval = shift_span(measure, change.low, change.high)
    return [LABELS[measure], *means, shift(measure, change.difference), interval, change.verdict]


def markdown_page(title: str, lead: str, checks: Sequence[Check], *tables: str) -> str:
    gates = [(check.name, "passed" if check.passed else "**FAILED**", check.message) for check in checks]
    blocks = (f"## {title}", lead, markdown_table(("Gate", "Outcome", "Measured"), gates), *tables)
    return "\n\n".join(filter(None, blocks)) + "\n"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows)]
    return "\n".join(lines) if len(lines) > 2 else ""
