"""Turns prompts into token ids, so that a user's text can never become a control token."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tokenizers import Tokenizer
from transformers import AutoTokenizer

from localjudge.engines.protocol import Prompt
from localjudge.errors import ModelError

if TYPE_CHECKING:
    from localjudge.engines.constraints import Constraints

Tokens = tuple[int, ...]
PLACEHOLDER = "\ue000"


class Encoded(NamedTuple):
    """A prompt as a trunk of segments, the first being the instruction, and leaves that hang on it."""

    trunk: list[Tokens]
    leaves: list[tuple[int, Tokens]]  # (trunk segments before it, tokens): the branches, then the writing's cue

    def path(self, leaf: int) -> list[int]:
        depth, tokens = self.leaves[leaf]
        return [token for segment in (*self.trunk[:depth], tokens) for token in segment]


class Prompter:
    def __init__(self, folder: Path, template_options: Mapping[str, Any], context: int) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        self.context = context
        self._template_options = template_options
        layout = json.loads(self.tokenizer.backend_tokenizer.to_str())
        self._plain = Tokenizer.from_str(json.dumps(layout | {"added_tokens": [], "truncation": None, "padding": None}))
        self._text_start = tuple(self.tokenizer.encode(""))
        self._last_ids: dict[str, Tokens] = {}  # each metric's prompts repeat pieces of the one before

    @cached_property
    def constraints(self) -> "Constraints":
        from localjudge.engines.constraints import Constraints  # late, as a benchmark runs the engine without outlines

        return Constraints(self.tokenizer)

    def encode(self, prompts: Sequence[Prompt]) -> list[Encoded]:
        ids = {text: self._last_ids.get(text, ()) for text in set().union(*map(_texts, prompts))}
        new = [text for text, tokens in ids.items() if not tokens]
        encodings = self._plain.encode_batch_fast(new, add_special_tokens=False)
        ids.update(zip(new, (tuple(encoding.ids) for encoding in encodings), strict=True))
        self._last_ids = ids
        return self._assemble(prompts, ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False))

    def overflow(self, prompt: Prompt, encoded: Encoded) -> str | None:
        """Why the prompt does not fit the model's context, if it does not."""
        needed = sum(map(len, encoded.trunk)) + max([len(tokens) for _, tokens in encoded.leaves])
        needed += prompt.writing.max_tokens if prompt.writing else 1
        if needed > self.context:
            return f"The prompt takes {needed:,} tokens and the judge holds {self.context:,}. Shorten the question."
        return None

    def _assemble(self, prompts: Sequence[Prompt], ids: Mapping[str, Tokens]) -> list[Encoded]:
        @cache
        def opened(instruction: str, chat: bool) -> Tokens:
            return (self._chat_frame[0] if chat else self._text_start) + ids[instruction]

        @cache
        def closed(cue: str, chat: bool) -> Tokens:
            return ids[cue] + (self._chat_frame[1] if chat else ())

        encoded = []
        for instruction, pieces, branches, writing, chat in prompts:
            trunk = [opened(instruction, chat), *map(ids.__getitem__, pieces)]
            leaves = [(branch.after + 1, closed(branch.cue, chat)) for branch in branches]
            if writing:
                leaves.append((len(trunk), closed(writing.cue, chat) + ids[writing.opening]))
            encoded.append(Encoded(trunk, leaves))
        return encoded

    @cached_property
    def _chat_frame(self) -> tuple[Tokens, Tokens]:
        if not self.tokenizer.chat_template:
            raise ModelError(f"{self.tokenizer.name_or_path} has no chat template. Choose a chat or instruct model.")
        turn = [{"role": "user", "content": PLACEHOLDER}]
        text = self.tokenizer.apply_chat_template(
            turn, tokenize=False, add_generation_prompt=True, **self._template_options
        )
        start, end = (tuple(self.tokenizer.encode(side, add_special_tokens=False)) for side in text.split(PLACEHOLDER))
        return start, end


def _texts(prompt: Prompt) -> list[str]:
    writing = (prompt.writing.cue, prompt.writing.opening) if prompt.writing else ()
    return [prompt.instruction, *prompt.pieces, *[branch.cue for branch in prompt.branches], *writing]
