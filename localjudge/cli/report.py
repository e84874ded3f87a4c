"""The `report` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from localjudge.cli import gate_options, view_options
from localjudge.settings import DEFAULT_THRESHOLD


def report(
    results: Annotated[
        list[Path], Argument(metavar="RESULTS...", help="What `score` wrote: files, folders, globs, or - for JSONL.")
    ],
    by: view_options.By = None,
    faithfulness: Annotated[
        str | None, Option(metavar="COLUMN", help="A column of faithfulness scores from 0 to 1, or of yes and no.")
    ] = None,
    faithfulness_threshold: Annotated[
        float, Option(min=0, max=1, help="The score from which a row counts as faithful.")
    ] = DEFAULT_THRESHOLD,
    answerable: view_options.Answerable = None,
    examples: view_options.Examples = 2,
    as_json: view_options.Json = False,
    html: view_options.Html = None,
    fail_under: gate_options.FailUnder = None,
    max_any_missing: gate_options.MaxAnyMissing = None,
    junit: gate_options.Junit = None,
    markdown: gate_options.Markdown = None,
) -> None:
    """Summarise a scored run: which questions fail, how, and what that points to.

    Exit status: 0 done, 1 a gate failed, 2 bad usage or input, 3 some rows have an error.
    """
    from localjudge.analysis.gates import check_gates, parse_gates
    from localjudge.analysis.report import build_report
    from localjudge.analysis.run import Run

    gates = parse_gates(fail_under, max_any_missing)
    view_options.protect(results, html, junit, markdown)
    run = Run.of_files(results, [*(by or ()), faithfulness, answerable])
    tally = run.tally()
    summary, listing = build_report(
        run,
        by=by or (),
        faithfulness=faithfulness,
        faithfulness_threshold=faithfulness_threshold,
        answerable=answerable,
        examples=examples,
        gates=check_gates(gates, tally),
    )
    view_options.present(summary, listing, as_json, html)
    gate_options.finish(tally, gates, junit, markdown)
