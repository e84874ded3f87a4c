"""Runs the wanted metrics over a batch, each distinct row once."""

import re
from collections.abc import Callable, Collection, Sequence

from localjudge.engines.protocol import Embedder
from localjudge.metrics.bench import Bench
from localjudge.metrics.facts import split_into_facts
from localjudge.metrics.questions import Asked, Message, understand
from localjudge.metrics.relevance import Case, judge_relevance
from localjudge.metrics.similarity import judge_similarity
from localjudge.metrics.statements import split_answer, without_reasoning
from localjudge.records import HISTORY_TURNS, MAX_FIELD_CHARACTERS, Measurement, Metric, Sample
from localjudge.settings import Split

LONGEST_QUESTION = 16_000  # characters; the judge's context usually ends sooner
REMEMBERED_QUESTIONS = 10_000
HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def refusal(sample: Sample) -> Measurement | None:
    """What a row gets that no model needs to see."""
    if sample.error or sample.skipped:
        return Measurement(error=sample.error, skipped=sample.skipped)
    if not sample.question.strip():
        return Measurement(error="The question is empty.")
    if len(sample.question) > LONGEST_QUESTION or len(sample.answer) > MAX_FIELD_CHARACTERS:
        limits = f"{LONGEST_QUESTION:,} characters and an answer {MAX_FIELD_CHARACTERS:,}"
        return Measurement(error=f"The row is too long. A question may have {limits}.")
    if any(map(HALF_CHARACTER.search, (sample.question, sample.answer, *(turn.text for turn in sample.history or ())))):
        return Measurement(error="The text holds half of a surrogate pair, which is no character.")
    return None


def measure(
    bench: Bench,
    embedder: Callable[[], Embedder],
    samples: Sequence[Sample],
    metrics: Collection[Metric],
    split: Split,
    understood: dict[Message, Asked],
) -> list[Measurement]:
    """`understood` keeps questions from one batch to the next, so that each is split once."""
    rows = [(Message(s.question, s.history and s.history[-HISTORY_TURNS:]), s.answer) for s in samples]
    asked = {message: understood[message] for message, _ in rows if message in understood}
    asked |= understand(bench, [message for message, _ in rows if message not in asked], "coverage" in metrics)
    if "coverage" in metrics:
        if len(understood) > REMEMBERED_QUESTIONS:
            understood.clear()
        understood |= asked
    measured = {row: Measurement(error=asked[row[0]].error, skipped=asked[row[0]].asks_nothing) for row in rows}
    cases = {
        (message, answer): Case(
            asked[message].question,
            split_answer(without_reasoning(answer)),
            asked[message].parts if "coverage" in metrics else None,
            "focus" in metrics,
        )
        for (message, answer), so_far in measured.items()
        if not (so_far.error or so_far.skipped)
    }

    def add(measurements: Sequence[Measurement]) -> None:
        for row, newer in zip(cases, measurements, strict=True):
            if not measured[row].error:
                measured[row] = measured[row].merged(newer)

    if "focus" in metrics and split == "judge":
        facts = split_into_facts(bench, [case.spans for case in cases.values()])
        add(
            judge_relevance(
                bench,
                [Case(case.question, spans, None, True) for case, spans in zip(cases.values(), facts, strict=True)],
            )
        )
        cases = {row: case._replace(with_focus=False) for row, case in cases.items()}
    add(judge_relevance(bench, list(cases.values())))
    if "similarity" in metrics:
        add(judge_similarity(bench, embedder(), [(case.question, case.spans) for case in cases.values()]))
    return [measured[row] for row in rows]
