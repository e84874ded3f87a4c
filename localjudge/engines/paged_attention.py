"""Attention while decoding, in torch's own operations, for any device."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from localjudge.engines.attention import Memory

PAGE = 32  # tokens


class Reads(NamedTuple):
    """A product with pages is a weighted sum of their rows, or bag, which reads them where they lie.

    There is a reader for each key head, new token and query head of that key head. Each has a cell for every page of
    the longest sequence, and uses those that its own sequence has reached.
    """

    cells: Tensor  # those used
    readers: Tensor  # of each
    keys: tuple[Tensor, Tensor]  # rows, and where each cell's bag begins
    values: tuple[Tensor, Tensor]  # rows, and where each reader's bag begins
    mask: Tensor  # for one key head, over the shared keys and the cells


class PagedAttention:
    """The sequences' own keys lie in pages, and are never copied."""

    spare_tokens: ClassVar = PAGE - 1

    def __init__(self, limits: Sequence[int], device: torch.device) -> None:
        room = (torch.tensor(limits, device=device) + PAGE - 1) // PAGE
        self._first_pages, self._page_count = room.cumsum(0) - room, int(room.sum())
        self._shared: Memory = []  # as (heads, tokens, width)
        self._own: Memory = []  # keys as (heads, pages, width, PAGE), values as (heads, pages, PAGE, width)
        self._reads: dict[int | None, Reads] = {}  # of this step, by window

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, places: Tensor
    ) -> None:
        if layer == len(self._own):
            shape = key.shape[1], self._page_count
            self._own.append((key.new_empty(*shape, key.shape[2], PAGE), value.new_empty(*shape, PAGE, value.shape[2])))
            self._shared.append((key[shared].transpose(0, 1).contiguous(), value[shared].transpose(0, 1).contiguous()))
        pages, columns = self._first_pages[rows] + places // PAGE, places % PAGE
        _open(self._own[layer], pages[columns == 0])
        self._put(layer, pages, columns, key[slots], value[slots])

    def advance(self, sequences: Tensor, places: Tensor) -> Tensor:
        self._places, self._starts = places, self._first_pages[sequences]
        self._last_pages, self._columns = self._starts + places // PAGE, places % PAGE
        _open(chain.from_iterable(self._own), self._last_pages[self._columns == 0])
        self._reads.clear()
        return self._shared[0][0].shape[1] + places

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        self._put(layer, self._last_pages, self._columns, key, value)
        if window not in self._reads:
            self._reads[window] = self._plan(query, key.shape[1], window)
        reads, (keys, values), (shared_keys, shared_values) = self._reads[window], self._own[layer], self._shared[layer]
        heads, shared, width = shared_keys.shape
        queries = (query * scale).unflatten(1, (heads, -1)).transpose(0, 1).reshape(heads, -1, width)
        own = _bags(keys, *reads.keys, queries.flatten(0, 1).index_select(0, reads.readers))
        scores = torch.cat([queries.bmm(shared_keys.mT), own.view(*queries.shape[:2], -1)], 2)
        weights = scores.add_(reads.mask).softmax(-1)
        own = _bags(values, *reads.values, weights[..., shared:].reshape(-1, PAGE).index_select(0, reads.cells))
        mixed = weights[..., :shared].bmm(shared_values).add_(own.view(*queries.shape[:2], -1))
        return mixed.view(heads, len(query), -1).transpose(0, 1).reshape(*query.shape[:2], -1)

    def _plan(self, query: Tensor, heads: int, window: int | None) -> Reads:
        count = partial(torch.arange, dtype=torch.int32, device=query.device)
        sharing, width = query.shape[1] // heads, query.shape[2]
        places, starts = (each.repeat_interleave(sharing)[:, None] for each in (self._places, self._starts))
        numbers = count(int(places.max()) // PAGE + 1)
        used = (numbers <= places // PAGE).repeat(heads, 1).flatten()
        cells = used.nonzero()[:, 0]
        blocks = (count(heads)[:, None, None] * self._page_count + starts + numbers).flatten()[cells, None].int()
        before = used.cumsum(0, dtype=torch.int32) - used.int()
        ages = places - count(-self._shared[0][0].shape[1], len(numbers) * PAGE)
        hidden = (ages < 0) | (ages >= window) if window else ages < 0
        return Reads(
            cells,
            cells // len(numbers),
            ((blocks * width + count(width)).flatten(), before * width),
            ((blocks * PAGE + count(PAGE)).flatten(), before[:: len(numbers)] * PAGE),
            torch.where(hidden, -torch.inf, 0.0).to(query.dtype),
        )

    def _put(self, layer: int, pages: Tensor, columns: Tensor, key: Tensor, value: Tensor) -> None:
        keys, values = self._own[layer]
        keys[:, pages, :, columns], values[:, pages, columns] = key, value.transpose(0, 1)


def _bags(pool: Tensor, rows: Tensor, offsets: Tensor, weights: Tensor) -> Tensor:
    return embedding_bag(rows, pool.flatten(0, 2), offsets, mode="sum", per_sample_weights=weights.flatten())


def _open(pools: Iterable[Tensor], pages: Tensor) -> None:
    """Pages are cleared at their first use, so those that no sequence reaches cost a CPU no memory."""
    for pool in pools if len(pages) else ():
        pool.index_fill_(1, pages, 0)
