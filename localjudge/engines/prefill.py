"""Runs a tree of prompts through a model once, and reads hidden states and label logits off it."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

from localjudge.engines.attention import Attention, Memory, Sink
from localjudge.engines.tree import FlatTree, Prefix


class PrefixCache:
    """Keys and values of instructions and questions. Of each kind, the least recently used go first."""

    def __init__(self, token_limit: int, key_type: torch.dtype) -> None:
        self.key_type, self._token_limit, self._tokens = key_type, token_limit, 0
        self._memories: OrderedDict[Prefix, Memory] = OrderedDict()

    def holding(self, layers: int) -> set[Prefix]:
        return {prefix for prefix, memory in self._memories.items() if len(memory) >= layers}

    def get(self, prefix: Prefix) -> Memory:
        self._memories.move_to_end(prefix)
        return self._memories[prefix]

    def put(self, memories: Mapping[Prefix, Memory]) -> None:
        for prefix, memory in memories.items():
            self._tokens += 0 if self._memories.pop(prefix, None) else len(prefix[-1])
            self._memories[prefix] = [(key.to(self.key_type), value.to(self.key_type)) for key, value in memory]
        while self._tokens > self._token_limit and len(self._memories) > 1:
            del self._memories[dropped := self._least_wanted()]
            self._tokens -= len(dropped[-1])

    def _least_wanted(self) -> Prefix:
        """Within half of the room, instructions outlast questions, since few batches need some of them."""
        if 2 * sum(len(prefix[0]) for prefix in self._memories if len(prefix) == 1) > self._token_limit:
            return next(iter(self._memories))
        return next(prefix for prefix in self._memories if len(prefix) > 1)


class Prefilled(NamedTuple):
    states: list[Tensor]  # after each of the layers that were asked for
    final: Tensor | None  # unless the run stopped below the top
    memories: dict[Prefix, Memory]  # for the cache


class _DeepEnough(Exception):
    pass


@contextmanager
def watching(decoder: Any, layers: Sequence[int]) -> Iterator[None]:
    """Lets `prefill` read these layers. One set of hooks serves all the passes that run at a time."""

    def show(layer: int, _module: Any, _inputs: Any, options: dict[str, Any], output: Tensor) -> None:
        options["watch"](layer, output)

    with ExitStack() as hooks:
        for layer in layers:
            hooks.enter_context(decoder.layers[layer - 1].register_forward_hook(partial(show, layer), with_kwargs=True))
        yield


@torch.inference_mode()
def prefill(
    decoder: Any,
    tree: FlatTree,
    attention: Attention,
    past: Sequence[Memory],
    depth: int,
    layers: Sequence[int],
    sink: Sink | None,
) -> Prefilled:
    """Through `depth` layers. `past` is the memory of each of the tree's cached nodes."""
    kept: dict[Prefix, tuple[slice, Memory]] = {node.prefix: (node.slots, []) for node in tree.fresh if node.prefix}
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
    tokens = torch.tensor([tree.tokens], device=device)
    positions = torch.from_numpy(tree.positions[None, : len(tree.tokens)]).to(device)
    with suppress(_DeepEnough):
        output = decoder(tokens, position_ids=positions, use_cache=False, attention=attend, watch=watch)
        final = output.last_hidden_state[0]
    return Prefilled([states[layer] for layer in layers], final, {key: memory for key, (_, memory) in kept.items()})
