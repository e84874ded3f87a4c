"""The names and number formats that every view shares."""

from collections.abc import Sequence

from localjudge.analysis.tally import Measure
from localjudge.records import Failure

LABELS: dict[Measure, str] = {
    "pass_rate": "Pass rate",
    "coverage": "Coverage",
    "focus": "Focus",
    "similarity": "Similarity",
    "any_missing": "Any part missing",
}
MEANINGS: dict[Measure, str] = {
    "pass_rate": "Answers that are complete and stay on the question",
    "coverage": "How much of the question the answer addresses",
    "focus": "How much of the answer bears on the question",
    "similarity": "Closeness of topic: a screen for gross drift",
    "any_missing": "Questions with a part left open (lower is better)",
}
SHARES = ("pass_rate", "any_missing")

# What the answer does, and what that usually points to.
FAILURES: dict[Failure, tuple[str, str]] = {
    "partial": ("Deals with some of what was asked", "Usually retrieval fetched material for one part only."),
    "adjacent": (
        "Is on a neighbouring topic",
        "Usually retrieval found neighbouring material, or a chunk cut the answer off.",
    ),
    "off_topic": ("Is about something else", "Usually retrieval or routing went astray, or rows got mixed up."),
    "padded": (
        "Answers, among material nobody asked for",
        "Usually the generator's prompt invites extras, or it gets too many chunks.",
    ),
    "evasive": ("Declines, defers or is empty", "Usually retrieval found nothing, or the prompt is too cautious."),
}


def figure(measure: Measure, value: float | None) -> str:
    if value is None:
        return "n/a"
    return share(value) if measure in SHARES else f"{value:.2f}"


def share(value: float) -> str:
    """Never rounds to none or all."""
    return "<0.1%" if 0 < value < 0.001 else ">99.9%" if 0.999 < value < 1 else f"{value:.1%}"


def shift(measure: Measure, difference: float) -> str:
    """A difference between shares is in percentage points."""
    difference = round(difference, 12) + 0.0  # no minus sign for a rounding error
    return f"{100 * difference:+.1f} pts" if measure in SHARES else f"{difference:+.3f}"


def span(measure: Measure, low: float, high: float) -> str:
    if measure not in SHARES and high - low < 0.02:
        return f"{low:.3f} to {high:.3f}"
    return f"{figure(measure, low)} to {figure(measure, high)}"


def shift_span(measure: Measure, low: float, high: float) -> str:
    return f"{shift(measure, low).removesuffix(' pts')} to {shift(measure, high)}"


def counted(count: int, noun: str = "row") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(count: int) -> str:
    return f"{count / 1e6:.1f}M" if count >= 999_500 else f"{count / 1e3:.0f}k" if count >= 10_000 else f"{count:,}"


def census(rows: int, errors: int, skipped: int) -> str:
    return f"{counted(rows)}: {rows - errors - skipped:,} scored, {errors:,} with an error, {skipped:,} skipped"


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def listed(texts: Sequence[str], most: int, longest: int = 60) -> str:
    shown = ", ".join(inert(clipped(text, longest)) for text in texts[:most]) or "none"
    return shown if len(texts) <= most else f"{shown} and {len(texts) - most:,} more"


def inert(text: str) -> str:
    """One line, with escape codes and other invisible characters spelled out so that a terminal cannot act on them."""
    joiners = "\u200c\u200d"  # part of the spelling in Persian, Indic scripts and emoji
    return "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in " ".join(text.split()))
