"""Packs prompts into one tree of tokens, in which a shared prefix stands once."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from localjudge.engines.tokens import Encoded, Tokens

Prefix = tuple[Tokens, ...]
Indices = NDArray[np.int64]
Block = tuple[Indices, Indices, NDArray[np.bool_]]
SHAPE_STEP = 32  # few shapes, so few kernels to compile


@dataclass(eq=False)
class Node:
    tokens: Tokens
    position: int = 0
    prefix: Prefix | None = None  # its key in the prefix cache, where it may be kept
    cached: bool = False
    children: dict[tuple[Tokens, bool], "Node"] = field(default_factory=dict)
    slot: int = 0  # where its keys and values begin: those computed now come first, then the cached ones

    @property
    def slots(self) -> slice:
        return slice(self.slot, self.slot + len(self.tokens))


class Tree:
    def __init__(self, cache: Container[Prefix], kept_segments: int) -> None:
        """The first `kept_segments` of a trunk may come from the cache, or go to it."""
        self._cache, self._kept_segments = cache, kept_segments
        self._root = Node((), prefix=())
        self.size = 0  # tokens to compute

    def add(self, prompt: Encoded, reusable: int, brings_keys: bool = False) -> tuple[list[Node], list[Node]]:
        """The nodes of its trunk and leaves. The cache may give the first `reusable` segments, which are not read.

        The keys that a prompt brings are those of all its segments but the instruction.
        """
        trunk = [self._root]
        for number, segment in enumerate(prompt.trunk):
            trunk.append(
                self._child(trunk[-1], segment, is_read=number >= reusable, is_brought=brings_keys and number > 0)
            )
        return trunk[1:], [self._child(trunk[depth], tokens, is_read=True) for depth, tokens in prompt.leaves]

    def flatten(self) -> "FlatTree":
        return FlatTree(list(self._walk()))

    def _child(self, parent: Node, tokens: Tokens, is_read: bool, is_brought: bool = False) -> Node:
        if (node := parent.children.get((tokens, is_read))) is None:
            node = parent.children[tokens, is_read] = Node(tokens, parent.position + len(parent.tokens))
            if parent.prefix is not None and len(parent.prefix) < self._kept_segments:
                node.prefix = (*parent.prefix, tokens)
                node.cached = not is_read and node.prefix in self._cache
            node.cached |= is_brought
            self.size += 0 if node.cached else len(tokens)
        return node

    def _walk(self) -> Iterator[tuple[Node, int]]:
        """Depth first, with each node's depth."""
        stack = [(child, 0) for child in reversed(self._root.children.values())]
        while stack:
            node, depth = stack.pop()
            yield node, depth
            stack.extend((child, depth + 1) for child in reversed(node.children.values()))


class FlatTree:
    """In depth-first order, a token sees itself and the earlier tokens whose subtree has not ended."""

    def __init__(self, walk: Sequence[tuple[Node, int]]) -> None:
        nodes = [node for node, _ in walk]
        self.fresh = [node for node in nodes if not node.cached]
        self.cached = [node for node in nodes if node.cached]
        slot = 0
        for node in (*self.fresh, *self.cached):
            node.slot, slot = slot, slot + len(node.tokens)
        self.tokens = [token for node in self.fresh for token in node.tokens]

        lengths = [len(node.tokens) for node in nodes]
        starts = np.cumsum([0, *lengths])
        ends = np.full(len(nodes), starts[-1])
        ancestors: list[int] = []
        for number, (_, depth) in enumerate(walk):
            ends[ancestors[depth:]] = starts[number]
            ancestors[depth:] = [number]
        within = np.arange(starts[-1]) - np.repeat(starts[:-1], lengths)
        slots = np.repeat([node.slot for node in nodes], lengths) + within
        # Each is indexed by slot.
        self.order: Indices = np.argsort(slots)
        self.ends: Indices = np.repeat(ends, lengths)[self.order]
        self.positions: Indices = (np.repeat([node.position for node in nodes], lengths) + within)[self.order]

    @property
    def has_new_instruction(self) -> bool:
        return any(len(node.prefix or ()) == 1 for node in self.fresh)

    def blocks(self, size: int, together: int, window: int | None) -> Iterator[Block]:
        """Cuts the tokens to compute into blocks: the slots of each one's queries and keys, and who sees whom."""
        for start in range(0, len(self.tokens), size * together):
            count = min(size * together, len(self.tokens) - start)
            width = min(size, _rounded_up(count, SHAPE_STEP))
            queries = start + np.minimum(np.arange(_rounded_up(count, width)), count - 1).reshape(-1, width)
            order = self.order[queries]
            seen = [np.flatnonzero((self.order <= block[-1]) & (self.ends > block[0])) for block in order]
            keys = np.full((len(seen), _rounded_up(max(map(len, seen)), SHAPE_STEP)), -1)
            for row, slots in zip(keys, seen, strict=True):
                row[: len(slots)] = slots
            visible = (self.order[keys][:, None] <= order[..., None]) & (order[..., None] < self.ends[keys][:, None])
            if window:
                visible &= self.positions[queries][..., None] - self.positions[keys][:, None] < window
            yield queries, np.maximum(keys, 0), visible & (keys >= 0)[:, None]


def _rounded_up(count: int, step: int) -> int:
    return -(-count // step) * step
