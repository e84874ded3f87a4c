"""The options that `report` and `compare` share, and the views that they choose."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from localjudge.analysis.comparison import Comparison
    from localjudge.analysis.listing import Listing
    from localjudge.analysis.report import Report

By = Annotated[list[str] | None, Option(metavar="COLUMN", help="Also slice by this input column. May be repeated.")]
Answerable = Annotated[
    str | None, Option(metavar="COLUMN", help="A yes/no column: does the corpus hold an answer to the question?")
]
Examples = Annotated[int, Option(metavar="N", min=0, help="How many rows of each kind to quote.")]
Json = Annotated[bool, Option("--json", help="Print JSON instead of text.")]
Html = Annotated[Path | None, Option(metavar="FILE", dir_okay=False, help="Also write a self-contained web page.")]


def protect(results: list[Path], html: Path | None, junit: Path | None, markdown: Path | None) -> None:
    from localjudge.archive.files import find_files
    from localjudge.archive.output import refuse_overwrites
    from localjudge.archive.results import WRITERS

    refuse_overwrites(find_files(results, WRITERS), {"--html": html, "--junit": junit, "--markdown": markdown})


def print_json(subject: object) -> None:
    import msgspec

    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(subject)) + b"\n")


def present(subject: "Report | Comparison", listing: "Listing", as_json: bool, html: Path | None) -> None:
    from localjudge.analysis.page import render_page
    from localjudge.analysis.terminal import show

    if html:
        html.write_text(render_page(subject, listing), encoding="utf-8")
    if as_json:
        print_json(subject)
    else:
        show(subject)
    sys.stdout.flush()
