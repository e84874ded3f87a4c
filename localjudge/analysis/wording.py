"""The names and number formats that every view shares."""

from localjudge.analysis.tally import Measure

LABELS: dict[Measure, str] = {
    "pass_rate": "Pass rate",
    "coverage": "Coverage",
    "focus": "Focus",
    "similarity": "Similarity",
    "any_missing": "Any part missing",
}
SHARES = ("pass_rate", "any_missing")


def figure(measure: Measure, value: float | None) -> str:
    if value is None:
        return "n/a"
    return f"{value:.1%}" if measure in SHARES else f"{value:.2f}"


def counted(count: int, noun: str = "row") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def census(rows: int, errors: int, skipped: int) -> str:
    return f"{counted(rows)}: {rows - errors - skipped:,} scored, {errors:,} with an error, {skipped:,} skipped"
