"""The `check` command."""

import sys
from typing import Annotated

from typer import Argument, Exit

from localjudge.cli import options
from localjudge.cli.view_options import Json, print_json


def check(
    labelled: Annotated[
        list[str] | None, Argument(metavar="[LABELLED]", help="Files of rows with your own labels.")
    ] = None,
    question_column: options.Column = None,
    answer_column: options.Column = None,
    label_column: options.LabelColumn = "label",
    as_json: Json = False,
    threshold: options.Threshold = None,
    split: options.SplitOption = "sentences",
    model: options.Model = None,
    embedder: options.Embedder = None,
    engine: options.Engine = "auto",
    precision: options.PrecisionOption = "auto",
    calibration: options.Calibration = None,
    server_url: options.ServerUrl = None,
    models_dir: options.ModelsDir = None,
    offline: options.Offline = False,
) -> None:
    """Find out whether a judge is fit to use.

    Runs the built-in probes and exits with status 1 for an unfit judge. With LABELLED, measures agreement with your
    labels instead.
    """
    settings = options.judge_settings(locals())
    from localjudge.archive.columns import Columns
    from localjudge.archive.samples import read_samples
    from localjudge.calibration.comparison import compare_with_labels
    from localjudge.calibration.fitness import run_probes
    from localjudge.calibration.labels import labelled_rows
    from localjudge.cli.check_view import progress, show_agreement, show_fitness
    from localjudge.judge import Judge
    from localjudge.models.preflight import gpu_preflight
    from localjudge.settings import read_settings

    for line in gpu_preflight(read_settings(settings)):
        print(line, file=sys.stderr)
    rows = (
        labelled_rows(read_samples(labelled, Columns(question_column, answer_column)), label_column) if labelled else []
    )
    with Judge(**settings, metrics="coverage,focus", allow_unfit=True) as judge:
        print(f"Judge: {judge.description}", file=sys.stderr)
        if rows:
            judge.load()
            with progress(len(rows)) as advance:
                levels = compare_with_labels(judge, rows, advance)
            (print_json if as_json else show_agreement)(levels)
        else:
            fitness = run_probes(judge)
            (print_json if as_json else show_fitness)(fitness)
            raise Exit(0 if fitness.fit else 1)
