"""Results for a notebook: as HTML, and as a data frame."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Any

import msgspec

from localjudge import records
from localjudge.archive.results import FIELDS, FLAGS, NUMBERS
from localjudge.errors import MissingExtraError

if TYPE_CHECKING:
    import pandas

MOST_CHARACTERS_SHOWN = 1000


class Result(records.Result, frozen=True, kw_only=True):
    """The scores, verdicts and reason for one answer. Whatever was not computed is None."""

    def to_dict(self) -> dict[str, Any]:
        """The row as `localjudge score` writes it."""
        row: dict[str, Any] = msgspec.to_builtins(self)
        return row

    def _repr_html_(self) -> str:
        judged = "PASS" if self.passed else f"FAIL {self.failure}"
        outcome = "ERROR" if self.error else "SKIPPED" if self.skipped else judged
        scores = [f"{name} {score:.2f}" for name in NUMBERS if (score := getattr(self, name)) is not None]
        lines = [(outcome, ", ".join(scores)), ("Question", self.question), ("Answer", self.answer)]
        lines += [(part.verdict, part.text) for part in self.parts or ()]
        lines += [(statement.verdict, statement.text) for statement in self.statements or ()]
        lines += [("Reason", self.reason), ("Error", self.error)]
        return f"<table>{''.join(_html_row(label, text) for label, text in lines if text is not None)}</table>"


def displayable(result: records.Result) -> Result:
    return Result(**msgspec.structs.asdict(result))


def to_frame(results: Iterable[records.Result]) -> "pandas.DataFrame":
    """A row a result. The input's other columns follow as `meta.NAME`, and what was not computed is `<NA>`."""
    try:
        import pandas
    except ImportError:
        raise MissingExtraError("to_frame", "pandas") from None
    rows = msgspec.to_builtins(list(results))
    fields = pandas.DataFrame(rows, columns=[name for name in FIELDS if name != "meta"])
    meta = pandas.DataFrame([row["meta"] for row in rows]).add_prefix("meta.")
    return fields.astype(dict.fromkeys(NUMBERS, "Float64") | dict.fromkeys(FLAGS, "boolean")).join(meta)


def _html_row(label: str, text: str) -> str:
    shown = text[:MOST_CHARACTERS_SHOWN] + ("…" if text[MOST_CHARACTERS_SHOWN:] else "")
    shown = escape(shown.encode(errors="replace").decode())
    return f'<tr><th>{label}</th><td style="text-align: left; white-space: pre-wrap">{shown}</td></tr>'
