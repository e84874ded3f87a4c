"""The `calibrate` command."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from localjudge.cli import options
from localjudge.cli.view_options import Json, print_json
from localjudge.errors import InputError


def calibrate(
    labelled: Annotated[list[str], Argument(metavar="LABELLED", help="Files of rows with your own labels.")],
    out: Annotated[
        Path, Option("--out", "--output", "-o", metavar="FILE", dir_okay=False, help="Where to keep the fit.")
    ],
    question_column: options.Column = None,
    answer_column: options.Column = None,
    label_column: options.LabelColumn = "label",
    as_json: Json = False,
    model: options.Model = None,
    embedder: options.Embedder = None,
    engine: options.Engine = "auto",
    precision: options.PrecisionOption = "auto",
    server_url: options.ServerUrl = None,
    models_dir: options.ModelsDir = None,
    offline: options.Offline = False,
) -> None:
    """Fit the judge to your labels, for `score --calibration FILE`.

    Writes nothing, and exits with status 1, if the fit is no better than the judge as it is.
    """
    settings = options.judge_settings(locals())
    import msgspec

    from localjudge.archive.columns import Columns
    from localjudge.archive.output import refuse_overwrites
    from localjudge.archive.samples import find_inputs, read_samples
    from localjudge.calibration import calibrating
    from localjudge.calibration.labels import labelled_rows
    from localjudge.cli.check_view import progress, show_trials
    from localjudge.judge import Judge

    refuse_overwrites(find_inputs(labelled), {"-o": out})
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent} to write {out.name} in.")
    rows = labelled_rows(read_samples(labelled, Columns(question_column, answer_column)), label_column)
    with Judge(**settings, metrics="coverage,focus", allow_unfit=True) as judge, progress(len(rows)) as advance:
        print(f"Judge: {judge.description}", file=sys.stderr)
        heads, trials = calibrating.calibrate(judge, rows, advance)
    (print_json if as_json else show_trials)(trials)
    if not heads:
        print(f"The fit is no better than the judge as it is, so {out} was not written.", file=sys.stderr)
        raise Exit(1)
    out.write_bytes(msgspec.json.encode(heads))
    print(f"Wrote {out}. Use it with: localjudge score --calibration {out}", file=sys.stderr)
