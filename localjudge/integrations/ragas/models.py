"""The engine and the embedder as the models of RAGAS's own metrics."""

from typing import Any

from ragas.embeddings.base import BaseRagasEmbedding
from ragas.llms.base import InstructorBaseRagasLLM

from localjudge.api import Judge
from localjudge.integrations.batching import in_batch
from localjudge.integrations.judges import find_judge
from localjudge.integrations.writer import DEFAULT_MAX_TOKENS, Shape, Writer, parsed


class LocalLLM(InstructorBaseRagasLLM):
    """Gives an instance of `response_model`. A reply longer than `max_tokens` raises."""

    is_async = True

    def __init__(
        self, model: str | None = None, *, judge: Judge | None = None, max_tokens: int = DEFAULT_MAX_TOKENS
    ) -> None:
        self._writer = Writer(find_judge(model, judge), max_tokens)

    def generate(self, prompt: str, response_model: type[Shape]) -> Shape:
        return parsed(self._writer.write_now(prompt, response_model), response_model)

    async def agenerate(self, prompt: str, response_model: type[Shape]) -> Shape:
        return parsed(await self._writer.write_in_batch(prompt, response_model), response_model)


class LocalEmbeddings(BaseRagasEmbedding):
    """The judge's embedder, for both generations of RAGAS's metrics."""

    def __init__(self, *, judge: Judge | None = None) -> None:
        super().__init__()
        self._judge = find_judge(None, judge)

    def embed_texts(self, texts: list[str], **_: Any) -> list[list[float]]:
        return [vector.tolist() for vector in self._judge.embed(texts)]

    def embed_text(self, text: str, **_: Any) -> list[float]:
        return self.embed_texts([text])[0]

    async def aembed_text(self, text: str, **_: Any) -> list[float]:
        return await in_batch(LocalEmbeddings.embed_texts, self, text)

    embed_documents = embed_texts
    embed_query = embed_text
