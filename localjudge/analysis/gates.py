"""Limits that a run must keep. A row without a score counts as the worst score, so it can only hurt."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from localjudge.analysis.tally import FIELDS, Measure, Tally
from localjudge.analysis.wording import counted
from localjudge.errors import InputError
from localjudge.records import METRICS, Metric

FLOORS: dict[str, Measure] = {measure: measure for measure in FIELDS if measure != "any_missing"}
ROUNDING = 1e-9  # ten scores of 0.8 sum to just under 8


class Gate(Struct, frozen=True):
    measure: Measure
    limit: float


class Check(Struct, frozen=True):
    name: str
    passed: bool
    message: str


def parse_gates(
    fail_under: Iterable[str] | None, max_any_missing: float | None, metrics: Collection[Metric] = METRICS
) -> list[Gate]:
    """Reads `coverage=0.8` or `coverage=0.8,focus=0.7`, and refuses a gate on a score outside `metrics`."""
    gates = [_parse_floor(text) for option in fail_under or () for text in option.split(",")]
    if max_any_missing is not None:
        gates.append(Gate("any_missing", max_any_missing))
    for gate in gates:
        if not 0 <= gate.limit <= 1:
            raise InputError(f"The limit on {gate.measure} is {gate.limit:g}. Give a number from 0 to 1, such as 0.8.")
    _require(gates, metrics)
    return gates


def check_gates(gates: Collection[Gate], tally: Tally) -> list[Check]:
    if tally.scored:
        _require(gates, [metric for metric in METRICS if tally.counts[metric]])
    return [_check(gate, tally) for gate in gates]


def _parse_floor(text: str) -> Gate:
    name, _, limit = text.partition("=")
    try:
        return Gate(FLOORS[name.strip()], float(limit))
    except (KeyError, ValueError):
        raise InputError(
            f"--fail-under takes NAME=NUMBER, such as coverage=0.8, not {text!r}. The names are {', '.join(FLOORS)}."
        ) from None


def _require(gates: Iterable[Gate], metrics: Collection[str]) -> None:
    for gate in gates:
        needed = "coverage" if gate.measure == "any_missing" else gate.measure
        if needed in METRICS and needed not in metrics:
            raise InputError(f"The gate on {gate.measure} needs {needed} scores. Add {needed} to `score --metrics`.")


def _check(gate: Gate, tally: Tally) -> Check:
    is_ceiling = gate.measure == "any_missing"
    name = f"{gate.measure} at {'most' if is_ceiling else 'least'} {gate.limit:g}"
    if not tally.counts[gate.measure]:
        return Check(name, False, "no row was scored")
    due = tally.rows - tally.skipped
    unscored = due - tally.counts[gate.measure]
    value = (tally.sums[gate.measure] + (unscored if is_ceiling else 0)) / due
    passed = value <= gate.limit + ROUNDING if is_ceiling else value >= gate.limit - ROUNDING
    digits = next((digits for digits in range(3, 9) if passed or round(value, digits) != gate.limit), 9)
    message = f"{value:.{digits}f} over {counted(due)}"
    if unscored:
        message += f", counting {unscored:,} unscored as {'missing a part' if is_ceiling else '0'}"
    return Check(name, passed, message)
