"""A report or a comparison as one HTML page that loads nothing from outside."""

import base64
import hashlib
from collections.abc import Iterable
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from localjudge import __version__
from localjudge.analysis import slices, wording
from localjudge.analysis.comparison import Comparison
from localjudge.analysis.estimates import Change
from localjudge.analysis.listing import Listing
from localjudge.analysis.report import Report
from localjudge.records import METRICS


def render_page(subject: Report | Comparison, listing: Listing) -> str:
    templates = Environment(
        loader=PackageLoader("localjudge.analysis"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"words": wording, "slicing": slices, "METRICS": METRICS, "scale_of": _scale_of}
    templates.filters["number"] = "{:,}".format
    templates.filters["percent"] = "{:.2%}".format
    script = (files("localjudge.analysis") / "templates" / "page.js").read_text(encoding="utf-8")
    rows, how_chosen = listing.rows()
    return templates.get_template("report.html" if isinstance(subject, Report) else "comparison.html").render(
        subject=subject,
        version=__version__,
        rows=rows,
        how_chosen=how_chosen,
        group_sizes={title: size for title, members in listing.grouper.members.items() if (size := members.sum())},
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _scale_of(changes: Iterable[Change]) -> float:
    return max(max(-change.low, change.high) for change in changes)
