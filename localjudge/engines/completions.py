"""What the vLLM and server engines share: each branch is a one-token request, and vLLM's prefix cache joins them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from localjudge.engines.protocol import Prompt, Readout, Reply, Usage
from localjudge.engines.tokens import Prompter


class Request(NamedTuple):
    tokens: list[int]
    label_tokens: list[int] | None = None
    pattern: str | None = None
    max_tokens: int = 1


class Completion(NamedTuple):
    logprobs: Mapping[int, float]
    text: str
    cut_off: bool
    cached_tokens: int
    output_tokens: int


class CompletionEngine(ABC):
    def __init__(self, prompter: Prompter) -> None:
        self.usage = Usage()
        self.telling_layers: tuple[int, ...] = ()
        self._prompter = prompter

    @abstractmethod
    def _complete(self, requests: Sequence[Request]) -> list[Completion]: ...

    def run(self, prompts: Sequence[Prompt], layers: Sequence[int] = ()) -> list[Reply]:
        errors: dict[int, str] = {}
        requests: dict[tuple[int, int], Request] = {}
        for number, (prompt, encoded) in enumerate(zip(prompts, self._prompter.encode(prompts), strict=True)):
            if error := self._prompter.overflow(prompt, encoded):  # vLLM would fail the whole batch
                errors[number] = error
                continue
            for leaf, branch in enumerate(prompt.branches):
                requests[number, leaf] = Request(
                    encoded.path(leaf), self._prompter.constraints.labels(branch.labels).ids
                )
            if writing := prompt.writing:
                requests[number, -1] = Request(encoded.path(-1), None, writing.pattern, writing.max_tokens)

        order = sorted(requests, key=lambda key: requests[key].tokens)  # neighbours share their prefixes
        done = dict(zip(order, self._complete([requests[key] for key in order]), strict=True))
        for key, completion in done.items():
            self.usage.prompt_tokens += len(requests[key].tokens) - completion.cached_tokens
            self.usage.cached_tokens += completion.cached_tokens
            self.usage.output_tokens += completion.output_tokens if requests[key].pattern else 0
        return [
            Reply(error=errors[number]) if number in errors else self._reply(prompt, number, done)
            for number, prompt in enumerate(prompts)
        ]

    def _reply(self, prompt: Prompt, number: int, done: Mapping[tuple[int, int], Completion]) -> Reply:
        readouts = []
        for leaf, branch in enumerate(prompt.branches):
            labels = self._prompter.constraints.labels(branch.labels)
            scores = np.array([done[number, leaf].logprobs[token] for token in labels.ids], dtype=np.float32)
            readouts.append(Readout(labels.logprobs(scores)))
        written = done.get((number, -1))
        return Reply(readouts, written.text, written.cut_off) if written else Reply(readouts)
