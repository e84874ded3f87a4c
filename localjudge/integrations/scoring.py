"""One score for one pair at a time, as a metric of DeepEval or RAGAS asks for it."""

from collections import defaultdict
from typing import NamedTuple

from localjudge.api import Judge, pair
from localjudge.errors import LocalJudgeError
from localjudge.integrations.batching import in_batch, in_worker
from localjudge.metrics.conclusion import conclude
from localjudge.notebook import Result, displayable
from localjudge.records import Measurement, Metric
from localjudge.settings import DEFAULT_THRESHOLD


class NotJudgedError(LocalJudgeError):
    """The row has no score."""


class Request(NamedTuple):
    question: str
    answer: str
    metric: Metric
    threshold: float = DEFAULT_THRESHOLD


def score_now(judge: Judge, request: Request) -> Result:
    return _result(judge, request, in_worker(lambda: _measure(judge, [request]))[0])


async def score_in_batch(judge: Judge, request: Request) -> Result:
    pair(request.question, request.answer)  # a bad row must fail by itself, before it joins others
    return _result(judge, request, await in_batch(_measure, judge, request))


def _measure(judge: Judge, requests: list[Request]) -> list[Measurement]:
    """The metrics that are asked of one pair are measured together, so that the judge reads it once."""
    wanted: defaultdict[tuple[str, str], set[Metric]] = defaultdict(set)
    for request in requests:
        wanted[request.question, request.answer].add(request.metric)
    groups = defaultdict(list)
    for texts, metrics in wanted.items():
        groups[frozenset(metrics)].append(texts)
    measured: dict[tuple[str, str], Measurement] = {}
    for shared_metrics, group in groups.items():
        measured.update(zip(group, judge.measure([pair(*texts) for texts in group], shared_metrics), strict=True))
    return [measured[request.question, request.answer] for request in requests]


def _result(judge: Judge, request: Request, measured: Measurement) -> Result:
    sample = pair(request.question, request.answer)
    result = conclude(sample, measured, [request.metric], request.threshold, judge.fingerprint)
    if result.error:
        raise NotJudgedError(result.error)
    return displayable(result)
