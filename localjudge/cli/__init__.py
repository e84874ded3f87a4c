"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import atexit
import gc
import logging
import sys
from typing import Annotated

import typer

from localjudge import __version__
from localjudge.cli.calibrate import calibrate
from localjudge.cli.check import check
from localjudge.cli.compare import compare
from localjudge.cli.models import models
from localjudge.cli.report import report
from localjudge.cli.score import ScoreCommand, score
from localjudge.errors import LocalJudgeError

app = typer.Typer(name="localjudge", no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command(cls=ScoreCommand)(score)
app.command()(report)
app.command()(compare)
app.command()(check)
app.command()(calibrate)
app.add_typer(models, name="models")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"localjudge {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Tell whether an assistant's answers address the questions asked, with a judge on your own hardware."""


def main() -> None:
    gc.set_threshold(1_000_000)  # imports and batches make many objects and few cycles
    atexit.register(gc.freeze)  # searching them all at exit would take seconds
    log = logging.getLogger("localjudge")
    log.setLevel(logging.INFO)
    log.propagate = False
    log.addHandler(logging.StreamHandler())
    try:
        app(prog_name="localjudge")
    except (LocalJudgeError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
