"""Focus and coverage as DeepEval metrics."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

from deepeval.errors import MissingTestCaseParamsError
from deepeval.metrics import BaseMetric
from deepeval.metrics.utils import construct_verbose_logs
from deepeval.test_case import LLMTestCase

from localjudge.api import Judge
from localjudge.errors import InputError
from localjudge.integrations.batching import in_worker
from localjudge.integrations.judges import find_judge
from localjudge.integrations.scoring import Request, score_in_batch, score_now
from localjudge.notebook import Result
from localjudge.records import Metric
from localjudge.settings import DEFAULT_THRESHOLD, read_settings


class Verdict(NamedTuple):
    verdict: str
    reason: str | None  # as in DeepEval, None where there is no complaint
    text: str
    probabilities: dict[str, float]


class JudgeMetric(BaseMetric):
    """DeepEval builds a copy for each row, from the attributes that are named like the constructor's parameters."""

    metric: ClassVar[Metric]
    result: Result | None = None

    def __init__(
        self,
        threshold: float | None = DEFAULT_THRESHOLD,
        model: str | None = None,
        *,
        include_reason: bool = True,
        async_mode: bool = True,
        strict_mode: bool = False,
        verbose_mode: bool = False,
        flaky: bool = False,
        judge: Judge | None = None,
    ) -> None:
        self.threshold = 1.0 if strict_mode else read_settings({"threshold": threshold}).threshold
        self.include_reason, self.async_mode, self.strict_mode = include_reason, async_mode, strict_mode
        self.verbose_mode, self.flaky = verbose_mode, flaky
        self.judge = find_judge(model, judge)
        if not self.judge.is_loaded:  # `load` would wait for the batch that is running
            in_worker(self.judge.load)
        self.evaluation_model = f"{self.judge.description} ({self.judge.fingerprint})"  # a key of DeepEval's cache

    @property
    def verdicts(self) -> list[Verdict]:
        items = (self.result.parts or self.result.statements or ()) if self.result else ()
        return [
            Verdict(item.verdict, _complaint(item.verdict, item.text), item.text, item.probabilities) for item in items
        ]

    def measure(self, test_case: LLMTestCase, *_: Any, **__: Any) -> float:
        with _requesting(self, test_case) as request:
            return _record(self, score_now(self.judge, request))

    async def a_measure(self, test_case: LLMTestCase, *_: Any, **__: Any) -> float:
        with _requesting(self, test_case) as request:
            return _record(self, await score_in_batch(self.judge, request))

    def is_successful(self) -> Any:
        """Not the score alone: a missing part fails at any threshold. None where there is no threshold."""
        return None if self.threshold is None else self.error is None and bool(self.success)


class AnswerRelevancyMetric(JudgeMetric):
    """Focus: the share of the answer's statements that bear on the question."""

    metric = "focus"

    @property
    def statements(self) -> list[str]:
        return [verdict.text for verdict in self.verdicts]

    @property
    def __name__(self) -> str:
        return "Answer Relevancy"


class AnswerCoverageMetric(JudgeMetric):
    """Coverage: the share of the question's parts that the answer addresses."""

    metric = "coverage"

    @property
    def parts(self) -> list[str]:
        return [verdict.text for verdict in self.verdicts]

    @property
    def __name__(self) -> str:
        return "Answer Coverage"


# These are not methods because DeepEval wraps each method of a metric in a tracing span.


@contextmanager
def _requesting(metric: JudgeMetric, case: LLMTestCase) -> Iterator[Request]:
    """Clears the last row's outcome, so that a row that fails shows no score."""
    metric.result = metric.score = metric.reason = metric.success = metric.error = metric.verbose_logs = None
    try:
        if not isinstance(case, LLMTestCase) or getattr(case, "multimodal", False):
            raise InputError(f"{metric.__name__} takes an LLMTestCase that holds only text.")
        if case.actual_output is None:
            raise MissingTestCaseParamsError(f"'actual_output' cannot be None for the '{metric.__name__}' metric")
        yield Request(case.input, case.actual_output, metric.metric, metric.threshold or 0)
    except Exception as error:
        metric.error, metric.success = str(error), False
        raise


def _record(metric: JudgeMetric, result: Result) -> float:
    score: float = getattr(result, metric.metric)
    metric.score = score = float(score == 1) if metric.strict_mode else score
    metric.result = result
    metric.success = None if metric.threshold is None else result.passed
    metric.reason = result.reason if metric.include_reason else None
    verdicts = "\n".join(f"{verdict.verdict}: {verdict.text}" for verdict in metric.verdicts)
    metric.verbose_logs = construct_verbose_logs(
        metric, [f"Verdicts:\n{verdicts}", f"Score: {score}\nReason: {metric.reason}"]
    )
    return score


def _complaint(verdict: str, text: str) -> str | None:
    return None if verdict in ("yes", "ADDRESSED") else f'"{text}" is judged {verdict}.'
