"""What a metric can ask of an engine: choose among labels, or write text of a given shape."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


class Branch(NamedTuple):
    """A cue that follows the first `after` pieces of a prompt. No other branch sees it."""

    after: int
    cue: str  # without labels it may be empty, and then costs no token
    labels: tuple[str, ...] = ()  # with distinct first letters; without labels, only hidden states are read
    since: int = 0  # the verdict is about the pieces from this one to the cue
    # Given the hidden states of the pieces alone. Where it says no, an engine may leave out the cue. Not with labels.
    needs_cue: Callable[[Vector], bool] | None = None


class Writing(NamedTuple):
    """Greedy text that follows the whole prompt and a cue, and matches a regular expression."""

    cue: str
    pattern: str
    max_tokens: int
    opening: str = ""  # what the reply is taken to hold already


class Prompt(NamedTuple):
    instruction: str  # the same for many prompts, and computed once
    pieces: tuple[str, ...]
    branches: tuple[Branch, ...] = ()
    writing: Writing | None = None
    chat: bool = True  # a user's turn in the model's chat template, or plain text


class Readout(NamedTuple):
    logprobs: Vector | None = None  # of the branch's labels, under the constraint that the reply is one of them
    # For each layer, the last and the mean state of the cue, then of the pieces. A cue gives at most one a token.
    hidden: Vector | None = None
    cue_left_out: bool = False


class Reply(NamedTuple):
    readouts: Sequence[Readout] = ()
    text: str = ""
    cut_off: bool = False  # the text reached `max_tokens` before the end of its pattern
    error: str | None = None


@dataclass
class Usage:
    prompt_tokens: int = 0  # computed, not taken from a cache
    cached_tokens: int = 0
    output_tokens: int = 0


class Engine(Protocol):
    usage: Usage
    telling_layers: tuple[int, ...]  # those whose hidden states say most about a verdict; none if it gives no states

    def run(self, prompts: Sequence[Prompt], layers: Sequence[int] = ()) -> list[Reply]:
        """One reply a prompt. An engine that can adds each branch's hidden states after the given layers."""

    def close(self) -> None: ...


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Vector:
        """One unit vector a text."""
