"""The three scores as RAGAS metrics."""

import logging
import math
from typing import Any, ClassVar

from ragas.dataset_schema import SingleTurnSample
from ragas.metrics.base import MetricOutputType, MetricType, SingleTurnMetric
from ragas.run_config import RunConfig

from localjudge.api import Judge
from localjudge.integrations.batching import in_worker
from localjudge.integrations.judges import find_judge
from localjudge.integrations.scoring import NotJudgedError, Request, score_in_batch
from localjudge.records import Metric

log = logging.getLogger(__name__)

NOT_JUDGED = -math.inf  # RAGAS would leave NaN out of its mean, and 0 is a score


class JudgeMetric(SingleTurnMetric):
    """With `raise_errors`, a row that is not judged raises, as in RAGAS's own metrics. Otherwise it gets `-inf`."""

    metric: ClassVar[Metric]
    default_name: ClassVar[str]
    output_type = MetricOutputType.CONTINUOUS

    def __init__(
        self, model: str | None = None, *, judge: Judge | None = None, name: str = "", raise_errors: bool = False
    ) -> None:
        super().__init__({MetricType.SINGLE_TURN: {"user_input", "response"}}, name or self.default_name)
        self.judge = find_judge(model, judge)
        self.raise_errors = raise_errors

    def init(self, run_config: RunConfig) -> None:
        """`evaluate` calls this first, so a model that cannot load stops the run instead of failing each row."""
        in_worker(self.judge.load)

    async def single_turn_ascore(
        self, sample: SingleTurnSample, callbacks: Any = None, timeout: float | None = None
    ) -> float:
        """Without the timeout: a row waits for its whole batch, and one that timed out would drop out of the mean."""
        return await super().single_turn_ascore(sample, callbacks)

    async def _single_turn_ascore(self, sample: SingleTurnSample, callbacks: Any) -> float:
        try:
            if sample.user_input is None or sample.response is None:
                raise NotJudgedError("It lacks `user_input` or `response`.")
            result = await score_in_batch(self.judge, Request(sample.user_input, sample.response, self.metric))
        except Exception as error:
            if self.raise_errors:
                raise
            log.error("%s is %s for the row that asks %.80r. %s", self.name, NOT_JUDGED, sample.user_input, error)
            return NOT_JUDGED
        return float(getattr(result, self.metric))


class AnswerRelevancy(JudgeMetric):
    """Similarity: how near the real question is to the questions that the answer would answer."""

    metric = "similarity"
    default_name = "answer_relevancy"

    def init(self, run_config: RunConfig) -> None:
        in_worker(lambda: self.judge.embed(["Loads the embedder."]))
        super().init(run_config)


class AnswerCoverage(JudgeMetric):
    """Coverage: the share of the question's parts that the answer addresses."""

    metric = "coverage"
    default_name = "answer_coverage"


class AnswerFocus(JudgeMetric):
    """Focus: the share of the answer's statements that bear on the question."""

    metric = "focus"
    default_name = "answer_focus"


ResponseRelevancy = AnswerRelevancy  # RAGAS has both names
