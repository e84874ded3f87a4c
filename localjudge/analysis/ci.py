"""JUnit XML and Markdown for CI. Both hold figures only, never a user's text."""

from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from localjudge.analysis.gates import Check
from localjudge.analysis.tally import Tally
from localjudge.analysis.wording import LABELS, census, counted, figure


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


def markdown_page(title: str, lead: str, checks: Sequence[Check], *tables: str) -> str:
    gates = [(check.name, "passed" if check.passed else "**FAILED**", check.message) for check in checks]
    blocks = (f"## {title}", lead, markdown_table(("Gate", "Outcome", "Measured"), gates), *tables)
    return "\n\n".join(filter(None, blocks)) + "\n"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows)]
    return "\n".join(lines) if len(lines) > 2 else ""
