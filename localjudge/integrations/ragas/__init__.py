"""Metrics, a language model and embeddings for RAGAS. Importing this turns RAGAS's telemetry off."""

import os
import sys
from importlib.util import find_spec

from localjudge.errors import MissingExtraError

if not find_spec("ragas"):
    raise MissingExtraError("The RAGAS adapter", "ragas")

os.environ["RAGAS_DO_NOT_TRACK"] = "true"
if analytics := sys.modules.get("ragas._analytics"):  # it remembers what the variable said earlier
    analytics.do_not_track.cache_clear()

from localjudge.integrations.ragas.metrics import AnswerCoverage, AnswerFocus, AnswerRelevancy, ResponseRelevancy
from localjudge.integrations.ragas.models import LocalEmbeddings, LocalLLM

__all__ = ["AnswerCoverage", "AnswerFocus", "AnswerRelevancy", "LocalEmbeddings", "LocalLLM", "ResponseRelevancy"]
