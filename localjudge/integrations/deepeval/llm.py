"""The engine as the model of DeepEval's own metrics."""

from typing import Any, Self

from deepeval.models import DeepEvalBaseLLM
from pydantic import BaseModel

from localjudge.api import Judge
from localjudge.integrations.judges import find_judge
from localjudge.integrations.writer import DEFAULT_MAX_TOKENS, Writer, parsed


class LocalLLM(DeepEvalBaseLLM):
    """Gives an instance of `schema`, or text where there is none. A reply longer than `max_tokens` raises."""

    def __init__(
        self, model: str | None = None, *, judge: Judge | None = None, max_tokens: int = DEFAULT_MAX_TOKENS
    ) -> None:
        self.judge = find_judge(model, judge)
        self._writer = Writer(self.judge, max_tokens)
        super().__init__(self.get_model_name())

    def load_model(self) -> Self:
        return self

    def get_model_name(self) -> str:
        return self.judge.description

    def generate(self, prompt: str, schema: type[BaseModel] | None = None) -> Any:
        text = self._writer.write_now(prompt, schema)
        return parsed(text, schema) if schema else text

    async def a_generate(self, prompt: str, schema: type[BaseModel] | None = None) -> Any:
        text = await self._writer.write_in_batch(prompt, schema)
        return parsed(text, schema) if schema else text
