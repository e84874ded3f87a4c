"""Runs a tree of prompts through a model once, and reads hidden states and label logits off it."""

from collections import OrderedDict
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

import torch
from torch import Tensor

from localjudge.engines.attention import Attention, Memory, Sink
from localjudge.engines.tree import FlatTree, Prefix


class PrefixCache:
    """Keys and values of instructions and questions. The least recently used go first."""

    def __init__(self, token_limit: int) -> None:
        self._token_limit, self._tokens = token_limit, 0
        self._memories: OrderedDict[Prefix, Memory] = OrderedDict()

    def holding(self, layers: int) -> set[Prefix]:
        return {prefix for prefix, memory in self._memories.items() if len(memory) >= layers}

    def get(self, prefix: Prefix) -> Memory:
        self._memories.move_to_end(prefix)
        return self._memories[prefix]

    def put(self, prefix: Prefix, memory: Memory) -> None:
        self._tokens += 0 if self._memories.pop(prefix, None) else len(prefix[-1])
        self._memories[prefix] = memory
        while self._tokens > self._token_limit and len(self._memories) > 1:
            self._tokens -= len(self._memories.popitem(last=False)[0][-1])


class _DeepEnough(Exception):
    pass


def prefill(
    decoder: Any,
    tree: FlatTree,
    attention: Attention,
    cache: PrefixCache,
    depth: int,
    layers: Sequence[int],
    sink: Sink | None,
) -> tuple[list[Tensor], Tensor | None]:
    """The states after each of `layers`, and the final states unless the run stops at an earlier `depth`."""
    kept: dict[Prefix, tuple[slice, Memory]] = {node.prefix: (node.slots, []) for node in tree.fresh if node.prefix}
    past = [cache.get(node.prefix or ()) for node in tree.cached]
    states: dict[int, Tensor] = {}

    def attend(layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None) -> Tensor:
        key = torch.cat([key, *(memory[layer][0] for memory in past)])
        value = torch.cat([value, *(memory[layer][1] for memory in past)])
        for slots, memory in kept.values():
            memory.append((key[slots].clone(), value[slots].clone()))
        if sink:
            sink(layer, key, value)
        return attention(layer, query, key, value, scale, window)

    def watch(layer: int, output: Tensor) -> None:
        states[layer] = output[0]
        if layer == depth < len(decoder.layers):
            raise _DeepEnough

    device, final = decoder.device, None
    with ExitStack() as hooks, suppress(_DeepEnough):
        for layer in layers:
            hooks.enter_context(
                decoder.layers[layer - 1].register_forward_hook(lambda _, __, output, layer=layer: watch(layer, output))
            )
        tokens = torch.tensor([tree.tokens], device=device)
        positions = torch.from_numpy(tree.positions[None, : len(tree.tokens)]).to(device)
        final = decoder(tokens, position_ids=positions, use_cache=False, attention=attend).last_hidden_state[0]
    for prefix, (_, memory) in kept.items():
        cache.put(prefix, memory)
    return [states[layer] for layer in layers], final
