"""Attention for a few new tokens of many sequences."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from localjudge.engines.attention import Memory

PAGE = 32  # tokens


def pages_for(tokens: int) -> int:
    return -(-tokens // PAGE)


class Step(NamedTuple):
    """What every layer of one step needs. The first three have an entry for each page that a new token reads."""

    readers: Tensor
    numbers: Tensor  # of the page within its sequence
    pages: Tensor
    last_pages: Tensor  # where each new token goes
    columns: Tensor
    firsts: Tensor  # each new token's first entry
    ages: Tensor  # (new tokens, shared and own columns): how many tokens back a key lies; negative where there is none


class PagedAttention:
    """The sequences share an instruction, whose keys stand once. Their own lie in pages, and are never copied."""

    def __init__(self, limits: Sequence[int], device: torch.device) -> None:
        """Each sequence may grow to its limit, in tokens."""
        room = torch.tensor(list(map(pages_for, limits)), device=device)
        self._first_pages, self._page_count = room.cumsum(0) - room, int(room.sum())
        self._shared: Memory = []  # as (heads, tokens, width)
        self._own: Memory = []  # keys as (pages, heads, width, PAGE), values as (pages, heads, PAGE, width)
        self._bags: dict[tuple[int, ...], Tensor] = {}
        self._masks: dict[int | None, Tensor] = {}

    def fill(
        self, layer: int, key: Tensor, value: Tensor, shared: slice, rows: Tensor, slots: Tensor, places: Tensor
    ) -> None:
        """Takes a prefill's keys and values: each of `slots` goes to a place in one of the sequences, or `rows`."""
        if layer == len(self._own):
            shape = self._page_count, key.shape[1]
            self._own.append((key.new_empty(*shape, key.shape[2], PAGE), value.new_empty(*shape, PAGE, value.shape[2])))
            self._shared.append((key[shared].transpose(0, 1).contiguous(), value[shared].transpose(0, 1).contiguous()))
        pages, columns = self._first_pages[rows] + places // PAGE, places % PAGE
        _open(self._own[layer], pages[columns == 0])
        self._put(layer, pages, columns, key[slots], value[slots])

    def advance(self, sequences: Tensor, places: Tensor) -> Tensor:
        """Prepares for tokens at these places, and gives their positions. Each sees its sequence up to its place."""
        first_pages = self._first_pages[sequences]
        shared, last, columns = self._shared[0][0].shape[1], places // PAGE, places % PAGE
        most = int(last.max()) + 1
        readers, numbers = (torch.arange(most, device=last.device) <= last[:, None]).nonzero().T
        ages = places[:, None] - torch.arange(-shared, most * PAGE, device=last.device)
        pages, last_pages = first_pages[readers] + numbers, first_pages + last
        _open(chain.from_iterable(self._own), last_pages[columns == 0])
        self._step = Step(readers, numbers, pages, last_pages, columns, (numbers == 0).nonzero()[:, 0], ages)
        self._bags.clear()
        self._masks.clear()
        return shared + places

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        readers, numbers, _, last_pages, columns, firsts, ages = self._step
        self._put(layer, last_pages, columns, key, value)
        (keys, values), (shared_keys, shared_values) = self._own[layer], self._shared[layer]
        shared = shared_keys.shape[1]
        if window not in self._masks:
            hidden = (ages < 0) | (ages >= window) if window else ages < 0
            self._masks[window] = torch.where(hidden, -torch.inf, 0.0).to(query.dtype)[:, None, None]

        def by_page(tensor: Tensor) -> Tensor:
            return torch.unflatten(tensor[..., shared:], 3, (-1, PAGE))

        query = (query * scale).unflatten(1, (key.shape[1], -1))
        scores = query.new_zeros(*query.shape[:3], ages.shape[1])
        scores[..., :shared] = torch.einsum("bhgd,hsd->bhgs", query, shared_keys)
        by_page(scores)[readers, :, :, numbers] = self._times_pages(query.index_select(0, readers), keys)
        weights = scores.add_(self._masks[window]).softmax(-1)
        own = self._times_pages(by_page(weights)[readers, :, :, numbers], values)
        mixed = embedding_bag(torch.arange(len(own), device=own.device), own.flatten(1), firsts, mode="sum")
        mixed = mixed.view(-1, *own.shape[1:]) + torch.einsum("bhgs,hsd->bhgd", weights[..., :shared], shared_values)
        return mixed.flatten(1, 2)

    def _put(self, layer: int, pages: Tensor, columns: Tensor, key: Tensor, value: Tensor) -> None:
        keys, values = self._own[layer]
        keys[pages, :, :, columns], values[pages, :, columns] = key, value

    def _times_pages(self, vectors: Tensor, pool: Tensor) -> Tensor:
        """`vectors @ pool[pages]`, as weighted sums of the pool's rows, which reads them where they lie."""
        _, heads, _, height = vectors.shape
        if (rows := self._bags.get(vectors.shape)) is None:
            within = torch.arange(heads * height, dtype=torch.int32, device=pool.device).view(heads, 1, height)
            rows = self._step.pages.int()[:, None, None, None] * (heads * height) + within
            rows = self._bags[vectors.shape] = rows.expand_as(vectors).reshape(-1, height)
        sums = embedding_bag(rows, pool.flatten(0, 2), mode="sum", per_sample_weights=vectors.reshape(-1, height))
        return sums.view(*vectors.shape[:3], -1)


def _open(pools: Iterable[Tensor], pages: Tensor) -> None:
    """Pages are cleared at their first use, so those that no sequence reaches cost a CPU no memory."""
    for pool in pools if len(pages) else ():
        pool.index_fill_(0, pages, 0)
