"""Everything that `report` says about a run. The terminal, JSON and HTML views all show this one record."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from localjudge.analysis import readings
from localjudge.analysis.estimates import Estimate, estimates
from localjudge.analysis.gates import Check
from localjudge.analysis.groups import Group, Grouper
from localjudge.analysis.listing import Listing
from localjudge.analysis.run import Run
from localjudge.analysis.slices import MOST_SLICE_FINDINGS, PARTS, Slice, dimensions_of, slice_in_words, slices_of
from localjudge.analysis.tally import Measure
from localjudge.analysis.user_columns import warranted_abstentions
from localjudge.analysis.wording import FAILURES, counted, share
from localjudge.records import METRICS, Metric
from localjudge.settings import DEFAULT_THRESHOLD


class Report(Struct, kw_only=True):
    source: str
    rows: int
    scored: int
    errors: int
    skipped: int
    judges: list[str]
    findings: list[str] = []
    measures: dict[Measure, Estimate]
    gates: Sequence[Check]
    distributions: dict[Metric, list[int]]  # rows nearest to 0, 0.1, ... 1
    failures: dict[str, Group]
    slices: list[Slice]
    slices_not_shown: int
    high_similarity_low_coverage: Group
    faithfulness: readings.Faithfulness | None
    abstentions: readings.Abstentions | None
    not_judged: Group


def build_report(
    run: Run,
    *,
    by: Sequence[str] = (),
    faithfulness: str | None = None,
    faithfulness_threshold: float = DEFAULT_THRESHOLD,
    answerable: str | None = None,
    examples: int = 2,
    gates: Sequence[Check] = (),
) -> tuple[Report, Listing]:
    """The run must have kept the columns that are named here."""
    tally = run.tally()
    warranted = warranted_abstentions(run, answerable)
    order = run.worst_first()
    grouper = Grouper(order[np.argsort(warranted[order], kind="stable")], lambda row: [run.rows[row]], examples)
    failures = readings.failure_groups(run, grouper, warranted)
    grouper.members |= {outcome: run.outcomes.equal_to(outcome) for outcome in sorted(run.outcomes.texts)}
    dimensions = dimensions_of(run, by)
    slices, slices_not_shown = slices_of(run, dimensions)
    report = Report(
        source=run.name,
        rows=tally.rows,
        scored=tally.scored,
        errors=tally.errors,
        skipped=tally.skipped,
        judges=run.judges,
        measures=estimates(run.scores),
        gates=gates,
        distributions={metric: _histogram(run, metric) for metric in METRICS if metric in run.scores},
        failures=failures,
        slices=slices,
        slices_not_shown=slices_not_shown,
        not_judged=grouper.group("error", run.outcomes.equal_to("error"), "Could not be judged"),
        high_similarity_low_coverage=readings.similar_but_uncovered(run, grouper),
        faithfulness=None
        if faithfulness is None
        else readings.faithfulness_table(run, grouper, faithfulness, faithfulness_threshold, warranted),
        abstentions=None if answerable is None else readings.abstentions(run, grouper, answerable),
    )
    report.findings = [*_cautions(report), *_findings(report, run, int(warranted.sum()))]
    return report, Listing(grouper, dimensions)


def _histogram(run: Run, metric: Metric) -> list[int]:
    values = run.scores[metric]
    tenths = (values[~np.isnan(values)] * 10 + 0.5).astype(int)
    return [int(count) for count in np.bincount(tenths, minlength=11)]


def _cautions(report: Report) -> Iterator[str]:
    if report.errors:
        yield f"{counted(report.errors)} could not be judged. The means leave out such rows; gates count them as 0."
    if len(report.judges) > 1:
        yield f"These rows come from {len(report.judges)} different judges, whose scores may not be comparable."


def _findings(report: Report, run: Run, warranted: int) -> Iterator[str]:
    failed = report.scored - int(run.outcomes.equal_to("passed").sum())
    if not failed:
        yield "Every scored answer passes." if report.scored else "No row was scored."
        return
    yield f"{failed:,} of {counted(report.scored, 'scored answer')} failed" + (
        f", {warranted:,} of them by rightly declining." if warranted else "."
    )
    faults = run.tally().failures
    faults["evasive"] -= warranted
    if faults.total():
        [(failure, count)] = faults.most_common(1)
        meaning, cause = FAILURES[failure]
        yield f"The commonest failure is {failure} ({counted(count)}): the answer {meaning.lower()}. {cause}"
    for one in [one for one in report.slices if one.worse][:MOST_SLICE_FINDINGS]:
        rate, elsewhere = share(one.measures["pass_rate"].mean), share(one.pass_rate_elsewhere or 0)
        finding = f"{slice_in_words(one.column, one.value)} pass {rate} of the time, against {elsewhere} for the rest."
        is_multi_part = (one.column, one.value) == (PARTS, "multi-part")
        yield f"{finding} Check whether retrieval covers only the first clause." if is_multi_part else finding
    if failed > warranted:
        yield "To tell retrieval from generation, answer again from the known-relevant chunks and run compare --oracle."
