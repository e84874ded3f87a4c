"""Metrics and a language model for DeepEval. Importing this turns DeepEval's telemetry off."""

import os
from importlib.util import find_spec

from localjudge.errors import MissingExtraError

if not find_spec("deepeval"):
    raise MissingExtraError("The DeepEval adapter", "deepeval")

os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", ERROR_REPORTING="0")
if "DEEPEVAL_PER_TASK_TIMEOUT_SECONDS_OVERRIDE" not in os.environ:
    os.environ.setdefault("DEEPEVAL_DISABLE_TIMEOUTS", "1")  # or a whole `evaluate` gets little more than three minutes

from localjudge.integrations.deepeval.llm import LocalLLM
from localjudge.integrations.deepeval.metrics import AnswerCoverageMetric, AnswerRelevancyMetric

__all__ = ["AnswerCoverageMetric", "AnswerRelevancyMetric", "LocalLLM"]
