"""The gate options that commands share, and how a gated command ends."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Exit, Option

if TYPE_CHECKING:
    from localjudge.analysis.gates import Check, Gate
    from localjudge.analysis.tally import Tally

FailUnder = Annotated[
    list[str] | None,
    Option(
        metavar="NAME=NUMBER",
        help="Exit with status 1 if mean coverage, focus or similarity, or pass_rate, is lower. May be repeated.",
    ),
]
MaxAnyMissing = Annotated[
    float | None, Option(metavar="SHARE", help="Exit with status 1 if a larger share of questions has a missing part.")
]
Junit = Annotated[Path | None, Option(metavar="FILE", dir_okay=False, help="Write the gates as JUnit XML.")]
Markdown = Annotated[Path | None, Option(metavar="FILE", dir_okay=False, help="Write a Markdown summary for CI.")]


def finish(tally: "Tally", gates: Sequence["Gate"], junit: Path | None, markdown: Path | None) -> NoReturn:
    """Checks the gates made by `parse_gates`, writes the CI files and exits with status 0, 1 or 3."""
    from localjudge.analysis.ci import markdown_summary
    from localjudge.analysis.gates import check_gates

    checks = check_gates(gates, tally)
    if markdown:
        markdown.write_text(markdown_summary(tally, checks), encoding="utf-8")
    exit_with(checks, tally.errors, junit)


def exit_with(checks: Sequence["Check"], errors: int, junit: Path | None) -> NoReturn:
    from localjudge.analysis.ci import junit_xml

    if junit:
        junit.write_text(junit_xml(checks, errors), encoding="utf-8")
    for check in checks:
        print(f"Gate {'passed' if check.passed else 'FAILED'}: {check.name} ({check.message})", file=sys.stderr)
    raise Exit(1 if not all(check.passed for check in checks) else 3 if errors else 0)
