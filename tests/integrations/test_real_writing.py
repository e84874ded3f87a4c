import asyncio

import pytest
from deepeval.metrics.answer_relevancy.schema import Verdicts
from ragas.metrics._answer_relevance import ResponseRelevanceInput, ResponseRelevanceOutput, ResponseRelevancePrompt

from localjudge import Judge
from localjudge.errors import ModelError
from localjudge.integrations import deepeval, ragas


@pytest.mark.model
def test_a_real_model_writes_to_both_frameworks_schemas():
    async def reverse_questions(llm, answers):
        prompts = [ResponseRelevancePrompt().to_string(ResponseRelevanceInput(response=answer)) for answer in answers]
        return await asyncio.gather(*(llm.agenerate(prompt, ResponseRelevanceOutput) for prompt in prompts))

    with Judge(model="smollm2-135m", metrics="focus", allow_unfit=True) as judge:
        answers = ["The shop opens at nine.", "Paris is the capital of France."]
        written = asyncio.run(reverse_questions(ragas.LocalLLM(judge=judge, max_tokens=48), answers))
        assert all(output.question for output in written)

        prompt = 'Is the sky blue?\nReply with {"verdicts": [{"verdict": "yes"}]}'
        assert isinstance(deepeval.LocalLLM(judge=judge, max_tokens=48).generate(prompt, Verdicts), Verdicts)
        with pytest.raises(ModelError, match="cut off"):
            deepeval.LocalLLM(judge=judge, max_tokens=2).generate(prompt, Verdicts)
        assert (
            deepeval.LocalLLM(judge=judge, max_tokens=200).generate("What is the capital of France? One word.").strip()
        )
