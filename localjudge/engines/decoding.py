"""Greedy decoding of a batch, each sequence under its own outlines pattern."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor

from localjudge.engines.attention import DecodingAttention
from localjudge.engines.protocol import Writing

if TYPE_CHECKING:
    from localjudge.engines.constraints import Constraints

IDLE_SHARE = 0.25  # finished sequences ride along until dropping them is worth a copy of the keys


def decode(
    model: Any, constraints: "Constraints", attention: DecodingAttention, states: Tensor, writings: Sequence[Writing]
) -> list[tuple[list[int], bool]]:
    """Continues from each prompt's final state. Gives the tokens written, and whether they were cut off."""
    guides = [constraints.guide(writing.pattern) for writing in writings]
    written: list[list[int]] = [[] for _ in writings]
    unfinished = set(range(len(writings)))
    cut_off = set()
    rows = sorted(unfinished)
    width = model.config.get_text_config().vocab_size
    allowed = constraints.allowed(guides, width)
    while True:
        logits = model.get_output_embeddings()(states)
        tokens = logits.masked_fill_(torch.from_numpy(~allowed).to(logits.device), -torch.inf).argmax(-1)
        for row, token in zip(rows, tokens.tolist(), strict=True):
            if token == constraints.end:
                unfinished.discard(row)
            elif row in unfinished:
                written[row].append(token)
                guides[row].advance(token, return_tokens=False)
        allowed = constraints.allowed([guides[row] for row in rows], width)
        for row, choices in zip(rows, allowed, strict=True):
            if choices[constraints.end] and np.count_nonzero(choices) == 1:
                unfinished.discard(row)
            elif row in unfinished and len(written[row]) >= writings[row].max_tokens:
                unfinished.remove(row)
                cut_off.add(row)
        if not unfinished:
            return [(ids, row in cut_off) for row, ids in enumerate(written)]
        if len(unfinished) <= len(rows) * (1 - IDLE_SHARE):
            kept = [number for number, row in enumerate(rows) if row in unfinished]
            attention.keep(torch.tensor(kept, device=tokens.device))
            rows, tokens, allowed = [rows[number] for number in kept], tokens[kept], allowed[kept]
        states = model.get_decoder()(
            tokens[None], position_ids=attention.positions[None], use_cache=False, attention=attention
        ).last_hidden_state[0]
        attention.advance()
