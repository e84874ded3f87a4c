"""Reads the scores together with each other and with the user's columns."""

import numpy as np
from msgspec import Struct

from localjudge.analysis.estimates import Estimate, estimates
from localjudge.analysis.groups import Group, Grouper
from localjudge.analysis.intervals import Mask
from localjudge.analysis.run import Run
from localjudge.analysis.user_columns import flags_in, scores_in, warranted_abstentions
from localjudge.analysis.wording import FAILURES

HIGH_SIMILARITY = 0.7
LOW_COVERAGE = 0.5

# By whether the row is faithful and whether it passed.
QUADRANTS = {
    (True, True): ("working", "Faithful and relevant", "Working."),
    (True, False): (
        "faithful_not_relevant",
        "Faithful, not relevant",
        "Likely retrieval found neighbouring material and the model summarised it. A faithfulness check misses this.",
    ),
    (False, True): (
        "relevant_not_faithful",
        "Relevant, not faithful",
        "Likely the model ignored the context and answered from memory.",
    ),
    (False, False): (
        "neither",
        "Neither faithful nor relevant",
        "Likely the context was no use and the model made something up.",
    ),
}


class Faithfulness(Struct, frozen=True):
    column: str
    threshold: float
    groups: dict[str, Group]
    without_value: int
    note: str


class Abstentions(Struct, frozen=True):
    column: str
    groups: dict[str, Group]
    without_value: int
    pass_rate_without_warranted: Estimate | None
    note: str


def failure_groups(run: Run, grouper: Grouper, warranted: Mask) -> dict[str, Group]:
    """The commonest first. Warranted abstentions are counted, and are the last to be given as examples."""
    groups: dict[str, Group] = {}
    for failure, _ in run.tally().failures.most_common():
        meaning, cause = FAILURES[failure]
        if failure == "evasive" and warranted.any():
            meaning += f" ({warranted.sum():,} rightly)"
        groups[failure] = grouper.group(failure, run.outcomes.equal_to(failure), meaning, cause)
    return groups


def similar_but_uncovered(run: Run, grouper: Grouper) -> Group:
    return grouper.group(
        "High similarity, low coverage",
        (run.score("similarity") >= HIGH_SIMILARITY) & (run.score("coverage") <= LOW_COVERAGE),
        f"Similarity of {HIGH_SIMILARITY} or more with coverage of {LOW_COVERAGE} or less",
        "These sound right and leave the question open. A check on similarity alone misses them.",
    )


def faithfulness_table(run: Run, grouper: Grouper, column: str, threshold: float, warranted: Mask) -> Faithfulness:
    values = scores_in(run, column)
    known = ~np.isnan(values) & ~warranted
    faithful, relevant = values >= threshold, run.outcomes.equal_to("passed")
    groups = {
        name: grouper.group(title, known & (faithful == is_faithful) & (relevant == is_relevant), cause=cause)
        for (is_faithful, is_relevant), (name, title, cause) in QUADRANTS.items()
    }
    blank = int((run.scored & np.isnan(values) & ~warranted).sum())
    note = f"Faithful means {column} of {threshold:g} or more. Relevant means that the row passed."
    note += _left_out({"without a value": blank, "rightly declined": int(warranted.sum())})
    return Faithfulness(column, threshold, groups, blank, note)


def abstentions(run: Run, grouper: Grouper, column: str) -> Abstentions:
    answerable, declined = flags_in(run, column), run.outcomes.equal_to("evasive")
    warranted = warranted_abstentions(run, column)
    groups = {
        "warranted": warranted_group(grouper, warranted),
        "evasions": grouper.group("Evasions", declined & (answerable == 1), cause="Declined, though an answer exists."),
        "answered_anyway": grouper.group(
            "Answered anyway",
            ~declined & (answerable == 0),
            cause="Did not decline, though the corpus has no answer. Check for invention.",
        ),
    }
    blank = int((run.scored & np.isnan(answerable)).sum())
    rate = estimates({"pass_rate": run.score("pass_rate")}, np.flatnonzero(~warranted)).get("pass_rate")
    note = "Warranted abstentions count as failures in the figures and gates"
    note += f"; without them the pass rate is {rate.mean:.1%}." if rate else "."
    return Abstentions(column, groups, blank, rate, note + _left_out({"without a value": blank}))


def warranted_group(grouper: Grouper, members: Mask) -> Group:
    return grouper.group("Warranted abstentions", members, cause="Declined, and the corpus has no answer.")


def _left_out(counts: dict[str, int]) -> str:
    reasons = [f"{count:,} {reason}" for reason, count in counts.items() if count]
    return f" Left out: {', '.join(reasons)}." if reasons else ""
