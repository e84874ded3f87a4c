"""Everything that `compare` says about two runs. The terminal, JSON and HTML views all show this one record."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from localjudge.analysis.estimates import Change, changes
from localjudge.analysis.gates import Check
from localjudge.analysis.groups import Group, Grouper
from localjudge.analysis.listing import Listing
from localjudge.analysis.paired_runs import PairedRuns, Side, deciding_scores
from localjudge.analysis.pairing import PairBy
from localjudge.analysis.readings import warranted_group
from localjudge.analysis.slices import MOST_SLICE_FINDINGS, SliceChange, slice_changes, slice_in_words
from localjudge.analysis.tally import Measure
from localjudge.analysis.user_columns import warranted_abstentions
from localjudge.analysis.wording import FAILURES, LABELS, counted, figure, shift, shift_span
from localjudge.errors import InputError
from localjudge.records import Failure


class RunSummary(Struct, frozen=True):
    label: str
    source: str
    rows: int
    errors: int
    skipped: int
    unmatched: int
    judges: list[str]


class Comparison(Struct, kw_only=True):
    before: RunSummary
    after: RunSummary
    paired_by: PairBy
    pairs: int
    scored_pairs: int
    findings: list[str] = []
    measures: dict[Measure, Change]
    gates: Sequence[Check]
    failures: dict[Failure, tuple[int, int]]  # before and after, among the paired rows
    stages: dict[str, Group] | None  # with an oracle run
    broke: Group
    fixed: Group
    slices: list[SliceChange]
    slices_not_shown: int


def build_comparison(
    runs: PairedRuns,
    *,
    by: Sequence[str] = (),
    oracle: bool = False,
    answerable: str | None = None,
    allow_different_judges: bool = False,
    fail_on_regression: bool = False,
    examples: int = 3,
) -> tuple[Comparison, Listing]:
    cautions = list(runs.differences_in_judging())
    if cautions and not allow_different_judges:
        raise InputError(f"{' '.join(cautions)} Score both with the same settings, or add --allow-different-judges.")
    if "pass_rate" not in runs.scores:
        raise InputError(f"No row of {runs.before.run.name} was scored, so there is nothing to compare with.")

    passed_before, passed_after = runs.scores["pass_rate"]
    moved = passed_after - passed_before
    deciding = [np.subtract(*runs.scores[measure]) for measure in reversed(deciding_scores(runs.before.run))]
    # Broken cases come first, then fixed ones, each by the size of the change; then those that still fail.
    kind = np.select([moved < 0, moved > 0, passed_after < 1], [0, 1, 2], 3)
    largest_first = np.lexsort([*(-abs(values) for values in deciding), kind])
    ids = runs.before.run.identities.ids
    grouper = Grouper(largest_first, runs.results_of, examples, [ids[row] for row in runs.before.shown_row.tolist()])
    dimensions = runs.dimensions(by)
    slices, slices_not_shown = slice_changes(runs.scores, dimensions)
    comparison = Comparison(
        before=_summary("Actual" if oracle else "Before", runs.before, runs),
        after=_summary("Oracle" if oracle else "After", runs.after, runs),
        paired_by=runs.by,
        pairs=int(runs.paired.sum()),
        scored_pairs=int(np.isfinite(moved).sum()),
        measures=changes(runs.scores),
        gates=list(_regression_checks(runs)) if fail_on_regression else [],
        failures=_failure_counts(runs),
        stages=_stages(runs, grouper, answerable) if oracle else None,
        broke=grouper.group("Broke", moved < 0, "Passed, and now fails"),
        fixed=grouper.group("Fixed", moved > 0, "Failed, and now passes"),
        slices=slices,
        slices_not_shown=slices_not_shown,
    )
    grouper.members |= {
        "Still fails": (moved == 0) & (passed_after < 1),
        "Still passes": (moved == 0) & (passed_after == 1),
        "Not scored in both": runs.paired & np.isnan(moved),
        "Unmatched": ~runs.paired,
    }
    comparison.findings = [*cautions, *_findings(comparison), *_gaps(comparison, runs)]
    return comparison, Listing(grouper, dimensions)


def _summary(label: str, side: Side, runs: PairedRuns) -> RunSummary:
    tally, unmatched = side.run.tally(), int(side.row_counts[~runs.paired].sum())
    return RunSummary(label, side.run.name, tally.rows, tally.errors, tally.skipped, unmatched, side.run.judges)


def _failure_counts(runs: PairedRuns) -> dict[Failure, tuple[int, int]]:
    def count(side: Side, failure: Failure) -> int:
        return int(runs.paired[side.case_of_row[side.run.outcomes.equal_to(failure)]].sum())

    counts = {failure: (count(runs.before, failure), count(runs.after, failure)) for failure in FAILURES}
    return {failure: pair for failure, pair in counts.items() if any(pair)}


def _stages(runs: PairedRuns, grouper: Grouper, answerable: str | None) -> dict[str, Group]:
    actual, oracle = runs.scores["pass_rate"]
    warranted = warranted_abstentions(runs.before.run, answerable)[runs.before.shown_row] & (actual < 1)
    failing = (actual < 1) & ~warranted
    stages = {
        "retrieval": grouper.group(
            "Retrieval and chunking",
            failing & (oracle > actual),
            "Recovers when given the right chunks",
            "Look at the query, the index and where the chunks are cut.",
        ),
        "generation": grouper.group(
            "Generation",
            failing & (oracle <= actual),
            "Still fails when given the right chunks",
            "Look at the generator's prompt and model.",
        ),
        "undetermined": grouper.group(
            "Undetermined", failing & np.isnan(oracle), "Has no scored row in the oracle run"
        ),
    }
    return stages if answerable is None else stages | {"warranted": warranted_group(grouper, warranted)}


def _regression_checks(runs: PairedRuns) -> Iterator[Check]:
    """A case that was scored before, and is unscored or absent after, counts as having got the worst score."""
    gated: list[Measure] = ["pass_rate", *deciding_scores(runs.before.run), "any_missing"]
    for measure in (measure for measure in gated if measure in runs.scores):
        before, after = runs.scores[measure]
        at_worst = runs.after.counting_unscored_as(float(measure == "any_missing"), measure)
        # An extra zero adds variance too, which must not hide a regression among the scored pairs.
        readings = [change for values in (at_worst, after) for change in changes({measure: (before, values)}).values()]
        change = next((change for change in readings if change.verdict == "worse"), readings[0])
        message = f"{shift(measure, change.difference)}, 95% interval {shift_span(measure, change.low, change.high)}"
        lost = int((np.isfinite(before) & ~np.equal(after, at_worst)).sum())
        if lost and change is readings[0]:
            message += f", counting {counted(lost, 'absent or unscored row')} as the worst score"
        yield Check(f"no regression in {measure}", change.verdict != "worse", message)


def _findings(comparison: Comparison) -> Iterator[str]:
    if stages := comparison.stages:
        failing = sum(group.rows for group in stages.values())
        yield (
            f"Of {counted(failing, 'failing row')}, {stages['retrieval'].rows:,} can be put down to retrieval and "
            f"chunking, and {stages['generation'].rows:,} to generation."
        )
        others = (stages.get(name) for name in ("undetermined", "warranted"))
        yield from (f"{group.title}: {counted(group.rows)}." for group in others if group and group.rows)
        return
    if not comparison.scored_pairs:
        return
    yield f"{counted(comparison.broke.rows)} broke and {counted(comparison.fixed.rows)} got fixed."
    moved = {measure: change for measure, change in comparison.measures.items() if change.verdict != "within noise"}
    for verdict in ("worse", "better"):
        if clauses := [
            f"{LABELS[m].lower()} {_from_to(m, change)}" for m, change in moved.items() if change.verdict == verdict
        ]:
            yield f"{verdict.capitalize()} beyond noise: {'; '.join(clauses)}."
    if not moved:
        yield "No overall figure moved beyond noise."
    for one in [one for one in comparison.slices if one.verdict != "within noise"][:MOST_SLICE_FINDINGS]:
        rate = _from_to("pass_rate", one.measures["pass_rate"])
        yield f"{slice_in_words(one.column, one.value)} got {one.verdict}: the pass rate went {rate}."


def _gaps(comparison: Comparison, runs: PairedRuns) -> Iterator[str]:
    for side in (comparison.before, comparison.after):
        if side.unmatched:
            yield f"Left out: {counted(side.unmatched)} found only in {side.source}."
    if unscored := comparison.pairs - comparison.scored_pairs:
        yield f"Left out: {counted(unscored, 'pair')} not scored in both runs."
    if repeated := int((runs.paired & (np.maximum(runs.before.row_counts, runs.after.row_counts) > 1)).sum()):
        yield f"Repeats within a run are averaged and count once: {counted(repeated, runs.by)}."


def _from_to(measure: Measure, change: Change) -> str:
    return f"from {figure(measure, change.before)} to {figure(measure, change.after)}"
