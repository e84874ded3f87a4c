"""The built-in probes, which tell whether a judge is fit to use."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from localjudge.errors import UnfitJudgeError
from localjudge.metrics.conclusion import conclude
from localjudge.metrics.relevance import Case, judge_relevance
from localjudge.metrics.statements import split_answer
from localjudge.models.folders import cache_folder
from localjudge.records import Result, Sample
from localjudge.settings import DEFAULT_THRESHOLD

if TYPE_CHECKING:
    from localjudge.judge import Judge

log = logging.getLogger(__name__)

PROBES = Path(__file__).with_name("probes.jsonl")
SHORT_FORM = 36  # the first probes: four of each kind
SWAPPED = "label_order_swapped"
LEAST_OVERALL = 0.75
LEAST_IN_A_KIND = 0.5


class Probe(Struct, frozen=True):
    kind: str
    question: str
    answer: str


class KindOutcome(Struct, frozen=True):
    right: int
    total: int

    @property
    def is_fit(self) -> bool:
        return self.right >= LEAST_IN_A_KIND * self.total


class Fitness(Struct, frozen=True):
    fit: bool
    overall: KindOutcome
    kinds: dict[str, KindOutcome]


def run_probes(judge: "Judge", short: bool = False) -> Fitness:
    """Judges the probes, and remembers the outcome for this judge."""
    probes = msgspec.json.Decoder(Probe).decode_lines(PROBES.read_bytes())[: SHORT_FORM if short else None]
    samples = [Sample(id=probe.kind, question=probe.question, answer=probe.answer) for probe in probes]
    metrics = ("coverage", "focus")
    results = [
        conclude(sample, measured, metrics, DEFAULT_THRESHOLD, judge.fingerprint)  # type: ignore[arg-type]
        for sample, measured in zip(samples, judge.measure(samples, metrics), strict=True)  # type: ignore[arg-type]
    ]
    outcomes = defaultdict(list)
    for result in results:
        outcomes[result.id].append(_is_right(result))
    overall = [right for each in outcomes.values() for right in each]
    if not short:
        outcomes[SWAPPED] = _unmoved_by_order(judge, results[:SHORT_FORM])
    kinds = {kind: KindOutcome(sum(each), len(each)) for kind, each in outcomes.items()}
    # Four probes say little of one kind, so the short form asks only that none is always wrong.
    kinds_hold = all(kind.right if short else kind.is_fit for kind in kinds.values())
    fitness = Fitness(
        kinds_hold and sum(overall) >= LEAST_OVERALL * len(overall), KindOutcome(sum(overall), len(overall)), kinds
    )
    _note(judge).write_bytes(msgspec.json.encode(fitness))
    return fitness


def require_fit(judge: "Judge") -> None:
    try:
        fitness = msgspec.json.decode(_note(judge).read_bytes(), type=Fitness)
    except (OSError, msgspec.DecodeError):
        log.info("This judge has not been measured. Trying it on %d probes, once.", SHORT_FORM)
        fitness = run_probes(judge, short=True)
    if not fitness.fit:
        remedy = "--engine transformers, where its heads work" if judge.lineup.choice.spec.heads else "a larger --model"
        raise UnfitJudgeError(
            f"{judge.description} is not fit to judge: it got {fitness.overall.right} of {fitness.overall.total} plain "
            f"cases right, and `localjudge check` shows which. Choose {remedy}, or pass --allow-unfit to use it anyway."
        )


def _note(judge: "Judge") -> Path:
    return cache_folder("probes") / f"{judge.fingerprint}.json"


def _is_right(result: Result) -> bool:
    match result.id:
        case "on_point" | "false_on_point":
            return result.passed is True
        case "partial" | "padded":
            return result.failure == result.id
    return result.any_missing is True and result.coverage == 0


def _unmoved_by_order(judge: "Judge", results: Sequence[Result]) -> list[bool]:
    """Whether each probe's parts keep their verdicts when the instruction has its labels in reverse order."""
    bench = judge.load()
    cases = [
        Case(r.question or "", split_answer(r.answer or ""), [p.text for p in r.parts or ()], False) for r in results
    ]
    swapped = judge_relevance(bench.reworded(bench.wording.swapped()), cases)
    return [
        again.coverage is not None
        and [p.verdict for p in again.coverage.parts] == [p.verdict for p in result.parts or ()]
        for result, again in zip(results, swapped, strict=True)
    ]
