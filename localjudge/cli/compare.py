"""The `compare` command."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from localjudge.cli import gate_options, view_options
from localjudge.errors import InputError


def compare(
    before: Annotated[Path, Argument(metavar="BEFORE", help="The earlier results: a file, folder or glob, or -.")],
    after: Annotated[Path, Argument(metavar="AFTER", help="The later results, or the oracle run.")],
    by: view_options.By = None,
    oracle: Annotated[
        bool, Option("--oracle", help="AFTER was answered from the known-relevant chunks: name the stage to fix.")
    ] = False,
    answerable: view_options.Answerable = None,
    pair_by: Annotated[
        Literal["id", "question"] | None, Option(help="[default: id if both runs have ids of yours, else question]")
    ] = None,
    allow_different_judges: Annotated[
        bool, Option("--allow-different-judges", help="Compare runs whose judge, metrics or threshold differ.")
    ] = False,
    examples: view_options.Examples = 3,
    as_json: view_options.Json = False,
    html: view_options.Html = None,
    fail_on_regression: Annotated[
        bool, Option("--fail-on-regression", help="Exit with status 1 if AFTER is worse beyond noise.")
    ] = False,
    junit: gate_options.Junit = None,
    markdown: gate_options.Markdown = None,
) -> None:
    """Compare two scored runs of the same questions, row by row.

    Exit status: 0 done, 1 a gate failed, 2 bad usage or input, 3 some rows of AFTER have an error.
    """
    from localjudge.analysis.ci import markdown_comparison
    from localjudge.analysis.comparison import build_comparison
    from localjudge.analysis.paired_runs import PairedRuns
    from localjudge.analysis.run import Run

    if answerable and not oracle:
        raise InputError("--answerable sets warranted abstentions apart from the stages to fix. Add --oracle.")
    view_options.protect([before, after], html, junit, markdown)
    earlier = Run.of_files([before], [*(by or ()), answerable], identify=True)
    comparison, listing = build_comparison(
        PairedRuns(earlier, Run.of_files([after], identify=True), pair_by),
        by=by or (),
        oracle=oracle,
        answerable=answerable,
        allow_different_judges=allow_different_judges,
        fail_on_regression=fail_on_regression,
        examples=examples,
    )
    view_options.present(comparison, listing, as_json, html)
    if markdown:
        markdown.write_text(markdown_comparison(comparison), encoding="utf-8")
    gate_options.exit_with(comparison.gates, comparison.after.errors, junit)
