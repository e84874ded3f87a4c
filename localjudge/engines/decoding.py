"""Greedy decoding of a batch, each sequence under its own outlines pattern."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor

from localjudge.engines.paged_attention import PagedAttention
from localjudge.engines.protocol import Writing

if TYPE_CHECKING:
    from localjudge.engines.constraints import Constraints


def decode(
    model: Any, constraints: "Constraints", attention: PagedAttention, states: Tensor, writings: Sequence[Writing]
) -> list[tuple[list[int], bool]]:
    """Continues from each prompt's final state. Gives the tokens written, and whether they were cut off."""
    guides = [constraints.guide(writing.pattern) for writing in writings]
    written: list[list[int]] = [[] for _ in writings]
    cut_off = [False] * len(writings)
    rows = list(range(len(writings)))
    width = model.config.get_text_config().vocab_size
    allowed = constraints.allowed(guides, width)
    while True:
        logits = model.get_output_embeddings()(states)
        tokens = logits.masked_fill_(torch.from_numpy(~allowed).to(logits.device), -torch.inf).max(-1).indices
        ended = (tokens == constraints.end).tolist()
        for row, token in zip(rows, tokens.tolist(), strict=True):
            if token != constraints.end:
                written[row].append(token)
                guides[row].advance(token, return_tokens=False)
        allowed = constraints.allowed([guides[row] for row in rows], width)
        kept = []
        for number, (row, choices) in enumerate(zip(rows, allowed, strict=True)):
            if not (ended[number] or (choices[constraints.end] and np.count_nonzero(choices) == 1)):
                cut_off[row] = len(written[row]) >= writings[row].max_tokens
                kept += [] if cut_off[row] else [number]
        if not kept:
            return list(zip(written, cut_off, strict=True))
        rows, allowed = [rows[number] for number in kept], allowed[kept]
        states = model.get_decoder()(
            tokens[None, kept], position_ids=attention.advance(kept)[None], use_cache=False, attention=attention
        ).last_hidden_state[0]
