"""The judge's engine as a general language model, for the prompts of other frameworks."""

import json
import os
import re
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from outlines_core.json_schema import build_regex_from_schema
from pydantic import BaseModel, ValidationError

from localjudge.api import Judge
from localjudge.engines.protocol import Prompt, Reply, Writing
from localjudge.errors import InputError, ModelError
from localjudge.integrations.batching import in_batch, in_worker
from localjudge.metrics.measure import HALF_CHARACTER

Shape = TypeVar("Shape", bound=BaseModel)

DEFAULT_MAX_TOKENS = 1024
ANY_TEXT = r"[\s\S]+"
COUNTED_REPEATS = ("minLength", "maxLength", "minItems", "maxItems")
WHOLE_LINES = re.compile(r".*\n(?=\S)", re.DOTALL)


class Order(NamedTuple):
    text: str
    schema: type[BaseModel] | None
    writing: Writing


class Writer:
    """Writes greedily. With a schema, the text is JSON of that shape."""

    def __init__(self, judge: Judge, max_tokens: int) -> None:
        if max_tokens < 1:
            raise InputError(f"max_tokens must be at least 1, not {max_tokens}.")
        self.judge, self.max_tokens = judge, max_tokens
        self._common_start: dict[type[BaseModel] | None, str] = {}  # a schema usually belongs to one template
        in_worker(judge.load)

    def write_now(self, text: str, schema: type[BaseModel] | None) -> str:
        return self._whole_text(in_worker(lambda: self._replies([self._order(text, schema)]))[0])

    async def write_in_batch(self, text: str, schema: type[BaseModel] | None) -> str:
        return self._whole_text(await in_batch(Writer._replies, self, self._order(text, schema)))

    def _order(self, text: str, schema: type[BaseModel] | None) -> Order:
        if not isinstance(text, str) or not text or HALF_CHARACTER.search(text):
            raise InputError("A prompt must be text that is not empty and holds no half of a surrogate pair.")
        return Order(text, schema, Writing("", _pattern(schema) if schema else ANY_TEXT, self.max_tokens))

    def _replies(self, orders: list[Order]) -> list[Reply]:
        starts = self._common_start
        for text, schema, _ in orders:
            starts[schema] = os.path.commonprefix([starts.get(schema, text), text])  # noqa: RUF071
        cuts = {schema: lines.end() if (lines := WHOLE_LINES.match(start)) else 0 for schema, start in starts.items()}
        return self.judge.run_prompts(
            [Prompt(text[: cuts[schema]], (text[cuts[schema] :],), writing=writing) for text, schema, writing in orders]
        )

    def _whole_text(self, reply: Reply) -> str:
        if reply.error:
            raise ModelError(reply.error)
        if reply.cut_off:
            raise ModelError(
                f"The reply was cut off at {self.max_tokens:,} tokens. "
                "Raise max_tokens, or choose a larger model if this one repeats itself."
            )
        return reply.text


def parsed(text: str, schema: type[Shape]) -> Shape:
    try:
        return schema.model_validate_json(text)
    except ValidationError as error:
        raise ModelError(f"The reply is not a valid {schema.__name__}: {error}") from None


@lru_cache(maxsize=64)
def _pattern(schema: type[BaseModel]) -> str:
    """Lengths are left to `parsed`: each counted repeat adds states, and each state costs a vocabulary of memory."""

    def unbounded(node: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in node.items() if not (key in COUNTED_REPEATS and isinstance(value, int))}

    try:
        layout = json.loads(json.dumps(schema.model_json_schema()), object_hook=unbounded)
        return str(build_regex_from_schema(json.dumps(layout)))
    except (TypeError, ValueError) as error:
        raise InputError(f"Decoding cannot be constrained to {schema.__name__}: {error}") from None
