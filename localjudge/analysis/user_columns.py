"""Reads the user's own faithfulness and answerable columns."""

import math

import numpy as np

from localjudge.analysis.intervals import Floats, Mask
from localjudge.analysis.run import BLANK, Run
from localjudge.analysis.wording import clipped
from localjudge.errors import InputError

WORDS = (
    dict.fromkeys(("yes", "y", "true", "t"), 1.0)
    | dict.fromkeys(("no", "n", "false", "f"), 0.0)
    | dict.fromkeys((BLANK, "nan", "na", "n/a", "#n/a", "null", "none"), math.nan)
)


def scores_in(run: Run, column: str) -> Floats:
    """Numbers from 0 to 1, or yes and no. NaN where the cell is blank."""
    values = _numbers(run, column)
    _refuse(run, column, (values < 0) | (values > 1), "a number from 0 to 1, such as 0.85, or yes or no")
    return values


def flags_in(run: Run, column: str) -> Floats:
    """1 for yes, 0 for no, NaN where the cell is blank."""
    values = _numbers(run, column)
    _refuse(run, column, ~(np.isin(values, (0, 1)) | np.isnan(values)), "yes or no, true or false, or 1 or 0")
    return values


def warranted_abstentions(run: Run, answerable: str | None) -> Mask:
    if answerable is None:
        return np.zeros(len(run), bool)
    return run.outcomes.equal_to("evasive") & np.equal(flags_in(run, answerable), 0)


def _numbers(run: Run, column: str) -> Floats:
    labels = run.columns[column]
    values = np.array([_number(text.lower()) for text in labels.texts])[labels.codes]
    return np.where(run.scored, values, np.nan)


def _number(text: str) -> float:
    try:
        return WORDS[text] if text in WORDS else float(text)
    except ValueError:
        return math.inf  # refused with the other values that are out of range


def _refuse(run: Run, column: str, wrong: Mask, wanted: str) -> None:
    if wrong.any():
        row = int(wrong.argmax())
        text = run.columns[column].texts[run.columns[column].codes[row]]
        raise InputError(
            f"{run.name}, row {row + 1}: column {column!r} holds {clipped(text, 60)!r}. It must be {wanted}."
        )
