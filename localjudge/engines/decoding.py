"""Greedy decoding of a batch, each sequence under its own outlines pattern.

A step over a few sequences costs little more than reading the weights. So they guess their next tokens from text that
they repeat, and one step checks the guesses. The text is the same as without them.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from localjudge.engines.attention import DecodingAttention
from localjudge.engines.protocol import Writing

if TYPE_CHECKING:
    from localjudge.engines.constraints import Constraints

LONGEST_GUESS = 11
LONGEST_MATCH = 3
KEPT_STATES = 256


class Choices:
    """What each state of a pattern leaves open. The sequences of a batch pass through the same few."""

    def __init__(self, constraints: "Constraints", width: int, device: torch.device) -> None:
        self._constraints, self._width, self._device = constraints, width, device
        self._known: dict[tuple[str, int], tuple[Tensor, bool]] = {}

    def at(self, pattern: str, guide: Any) -> tuple[Tensor, bool]:
        """The tokens that are barred, and whether only the end is left."""
        if (state := (pattern, guide.get_state())) not in self._known:
            if len(self._known) == KEPT_STATES:
                self._known.clear()
            allowed = self._constraints.allowed(guide, self._width)
            only_ends = bool(allowed[self._constraints.end] and allowed.sum() == 1)
            self._known[state] = torch.from_numpy(~allowed).to(self._device), only_ends
        return self._known[state]


class Draft:
    """One sequence: its prompt's own tokens, and what has been written after them."""

    def __init__(
        self, number: int, prompt: Sequence[int], writing: Writing, constraints: "Constraints", choices: Choices
    ) -> None:
        self.number, self.written = number, list[int]()
        self.guesses: list[int] = []
        self.ended = False
        self._text = "".join(map(chr, prompt))  # a character for each token, to search in
        self._limit, self._end, self._choices = writing.max_tokens, constraints.end, choices
        self._pattern, self._guide = writing.pattern, constraints.guide(writing.pattern)
        self.barred, _ = choices.at(self._pattern, self._guide)

    @property
    def goes_on(self) -> bool:
        return not self.ended and len(self.written) < self._limit

    def take(self, token: int) -> bool:
        """Says whether it was guessed, so that the scores of the token after it are at hand."""
        if token == self._end:
            self.ended = True
            return False
        self.written.append(token)
        self._text += chr(token)
        self._guide.advance(token, return_tokens=False)
        self.barred, self.ended = self._choices.at(self._pattern, self._guide)
        return self.goes_on and bool(self.guesses) and self.guesses.pop(0) == token

    def next_entries(self, most_guesses: int) -> list[tuple[int, int, int]]:
        """The last token and its guessed followers, each as (sequence, place, token)."""
        text, count = self._text, min(most_guesses, self._limit - len(self.written))
        self.guesses = []
        for length in range(LONGEST_MATCH, 0, -1) if count > 0 else ():
            if (start := text.rfind(text[-length:], 0, -1)) >= 0:
                self.guesses = list(map(ord, text[start + length :][:count]))
                break
        tokens = self.written[-1], *self.guesses
        return [(self.number, place, token) for place, token in enumerate(tokens, len(text) - 1)]


def decode(
    model: Any,
    constraints: "Constraints",
    attention: DecodingAttention,
    states: Tensor,
    prompts: Sequence[tuple[Sequence[int], Writing]],
    cheap_tokens: int,
) -> list[Draft]:
    """Continues from each prompt's final state. A draft that has not `ended` was cut off."""
    choices = Choices(constraints, model.config.get_text_config().vocab_size, states.device)
    going = drafts = [Draft(number, *prompt, constraints, choices) for number, prompt in enumerate(prompts)]
    due = list(enumerate(drafts))  # each with the row of `states` that gives its next token
    while True:
        logits = model.get_output_embeddings()(states)
        while due:
            barred = torch.stack([draft.barred for _, draft in due])
            tokens = logits[[row for row, _ in due]].masked_fill_(barred, -torch.inf).max(-1).indices.tolist()
            due = [(row + 1, draft) for (row, draft), token in zip(due, tokens, strict=True) if draft.take(token)]
        if not (going := [draft for draft in going if draft.goes_on]):
            return drafts
        entries: list[tuple[int, int, int]] = []
        for draft in going:
            due.append((len(entries), draft))
            entries += draft.next_entries(min(LONGEST_GUESS, cheap_tokens // len(going) - 1))
        sequences, places, inputs = torch.tensor(entries, device=logits.device).T
        positions = attention.advance(sequences, places)
        states = model.get_decoder()(
            inputs[None], position_ids=positions[None], use_cache=False, attention=attention
        ).last_hidden_state[0]
