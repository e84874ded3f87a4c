"""The real DeepEval and RAGAS metrics on localjudge's engine, batched and prefix-cached like its own prompts."""

import asyncio

from localjudge.errors import ModelError
from localjudge.integrations import deepeval as deepeval_adapter
from localjudge.integrations import ragas as ragas_adapter

DEEPEVAL_TOKENS = 320
RAGAS_TOKENS = 96
RAGAS_QUESTIONS = 3
ROOMY_MEMORY_TOKENS = 30_000  # more than localjudge gives itself, so that long replies are decoded in full batches


def deepeval_scores(judge, rows):
    """Answer relevancy without a reason. `evaluate` is not used, so its cache is never written."""
    from deepeval.metrics import AnswerRelevancyMetric
    from deepeval.test_case import LLMTestCase

    llm = deepeval_adapter.LocalLLM(judge=judge, max_tokens=DEEPEVAL_TOKENS)

    async def score(row):
        metric = AnswerRelevancyMetric(model=llm, include_reason=False)
        return await metric.a_measure(LLMTestCase(input=row.question, actual_output=row.answer), _show_indicator=False)

    return _all_at_once(judge, score, rows)


def ragas_scores(judge, rows):
    """Its three questions are asked for at once, so that they share one prefill, as with n=3 on a server."""
    from ragas.metrics.collections import AnswerRelevancy

    llm = ragas_adapter.LocalLLM(judge=judge, max_tokens=RAGAS_TOKENS)
    metric = AnswerRelevancy(llm=llm, embeddings=ragas_adapter.LocalEmbeddings(judge=judge), strictness=1)

    async def score(row):
        results = await asyncio.gather(*(metric.ascore(row.question, row.answer) for _ in range(RAGAS_QUESTIONS)))
        return sum(result.value for result in results) / RAGAS_QUESTIONS

    return _all_at_once(judge, score, rows)


def _all_at_once(judge, score, rows):
    """A row whose reply was cut off gets None."""
    engine = judge.load().engine
    if hasattr(engine, "memory_tokens"):
        engine.memory_tokens = max(engine.memory_tokens, ROOMY_MEMORY_TOKENS)

    async def attempt(row):
        try:
            return await score(row)
        except ModelError:
            return None

    async def everything():
        return await asyncio.gather(*map(attempt, rows))

    return asyncio.run(everything())
