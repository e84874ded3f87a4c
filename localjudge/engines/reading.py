"""Deals the transformers engine's prompts into passes through the model, and reads each one's outcome."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from threading import Lock
from typing import Any, NamedTuple

import torch
from torch import Tensor

from localjudge.engines.attention import Attention, DecodingAttention, Memory, Sink
from localjudge.engines.lanes import Lanes
from localjudge.engines.prefill import Prefilled, PrefixCache, prefill, watching
from localjudge.engines.protocol import Readout, Usage
from localjudge.engines.readouts import Job, Placed, read_out, slots_of
from localjudge.engines.second_look import PassKeys, second_look, with_first_look, without_optional_cues
from localjudge.engines.tokens import Prompter
from localjudge.engines.tree import FlatTree, Node, Tree

CACHE_SHARE = 3  # the prefix cache gets a third as many tokens as decoding


class Sizes(NamedTuple):
    batch_tokens: int  # of a pass, roughly
    cheap_tokens: int  # up to which a decoding step is filled with guesses
    memory_tokens: int  # whose keys decoding keeps, roughly
    key_type: torch.dtype
    lanes: int = 1


class Pass(NamedTuple):
    batch: list[Placed]
    outcome: Future[Prefilled]
    keys: PassKeys | None  # if a second look may follow


class Reader:
    def __init__(
        self,
        decoder: Any,
        output_weights: Tensor,
        prompter: Prompter,
        attention: Callable[[FlatTree], Attention],
        sizes: Sizes,
    ) -> None:
        self.usage, self.batch_tokens, self.lanes = Usage(), sizes.batch_tokens, Lanes(sizes.lanes)
        self.cache = PrefixCache(sizes.memory_tokens // CACHE_SHARE, sizes.key_type)
        self._decoder, self._output_weights, self._prompter = decoder, output_weights, prompter
        self._attention, self._filling = attention, Lock()
        # The instruction, and the question too, except on a GPU, where keeping each costs more than computing it.
        self._kept_segments = 1 if output_weights.is_cuda else 2

    def shrink(self, memory_tokens: int) -> None:
        self.batch_tokens //= 2
        self.cache = PrefixCache(memory_tokens // CACHE_SHARE, self.cache.key_type)

    def read(
        self, jobs: Sequence[Job], layers: Sequence[int], decoding: DecodingAttention | None = None
    ) -> Iterator[tuple[Placed, list[Readout], Tensor | None]]:
        """Each job with its readouts and the final state of its last leaf. Fills `decoding` with the jobs' keys."""
        queue = deque(map(without_optional_cues, jobs) if layers and not decoding else jobs)
        with watching(self._decoder, layers):
            while queue:
                for batch, outcome, keys in self._passes(queue, layers, decoding):
                    states, final, memories = outcome.result()
                    self.cache.put(memories)
                    ends = [placed.leaves[-1].slots.stop - 1 for placed in batch]
                    lasts = final[ends] if decoding and final is not None else [None] * len(batch)
                    read = read_out(batch, states, final, self._prompter, self._output_weights)
                    for placed, readouts, last in zip(batch, read, lasts, strict=True):
                        if again := keys and second_look(placed, readouts, keys):
                            queue.appendleft(again)  # into the next pass, so that few keys are held
                        else:
                            yield placed, with_first_look(placed.job, readouts, len(layers)), last

    def _passes(self, jobs: deque[Job], layers: Sequence[int], decoding: DecodingAttention | None) -> Iterator[Pass]:
        """In order, and some way behind their planning. What a pass holds never depends on which lane was quicker."""
        needs_top = decoding or any(branch.labels for job in jobs for branch in job.prompt.branches)
        depth = len(self._decoder.layers) if needs_top or not layers else max(layers)
        lanes = self.lanes if self.lanes.suit([job.size for job in jobs]) else None
        started, done = deque[Pass](), 0
        try:
            while jobs:
                share = lanes.share(sum(job.size for job in jobs)) if lanes else self.batch_tokens
                batch, tree, past = self._plan(jobs, min(self.batch_tokens, share), depth, bool(layers))
                waits = any(placed.job.waiting for placed in batch)
                keys = PassKeys(tree, past, depth, self.cache.key_type) if waits else None
                sink = self._sink(decoding, batch, done) if decoding else keys.keep if keys else None
                work = partial(prefill, self._decoder, tree, self._attention(tree), past, depth, layers, sink)
                done += len(batch)
                if lanes and not tree.has_new_instruction:
                    started.append(Pass(batch, lanes.start(work), keys))
                    if len(started) > lanes.count:
                        yield started.popleft()
                else:  # on every core, or on a GPU, which works while the next pass is planned
                    while started:
                        yield started.popleft()
                    prefilled = work()
                    self.cache.put(prefilled.memories)
                    started.append(Pass(batch, _finished(prefilled._replace(memories={})), keys))
            while started:
                yield started.popleft()
        finally:
            wait([outcome for _, outcome, _ in started if not outcome.cancel()])

    def _plan(
        self, jobs: deque[Job], budget: int, depth: int, reads_states: bool
    ) -> tuple[list[Placed], FlatTree, list[Memory]]:
        """Takes jobs up to the budget of tokens; those with the same text stay together. Gives the cached keys too."""
        tree, batch = Tree(self.cache.holding(depth), self._kept_segments), list[Placed]()
        brought: dict[Node, Memory] = {}
        while jobs and (tree.size < budget or jobs[0].encoded.trunk == batch[-1].job.encoded.trunk):
            job = jobs.popleft()
            reusable = job.unread_segments if reads_states and not job.first else len(job.encoded.trunk)
            batch.append(Placed(job, *tree.add(job.encoded, reusable, brings_keys=bool(job.first))))
            if job.first:
                brought.update(zip(batch[-1].trunk[1:], job.first.memories, strict=True))
        flat = tree.flatten()
        self.usage.prompt_tokens += len(flat.tokens)
        self.usage.cached_tokens += sum(len(node.tokens) for node in flat.cached)
        return batch, flat, [brought.get(node) or self.cache.get(node.prefix or ()) for node in flat.cached]

    def _sink(self, decoding: DecodingAttention, batch: Sequence[Placed], first_row: int) -> Sink:
        entries = []
        for row, (_, trunk, leaves) in enumerate(batch, first_row):
            entries += [(row, slot, place) for place, slot in enumerate(slots_of([*trunk[1:], leaves[-1]]))]
        rows, slots, places = torch.tensor(entries, device=self._output_weights.device).T

        def fill(layer: int, key: Tensor, value: Tensor) -> None:
            with self._filling:
                decoding.fill(layer, key, value, batch[0].trunk[0].slots, rows, slots, places)

        return fill


def _finished(prefilled: Prefilled) -> Future[Prefilled]:
    outcome = Future[Prefilled]()
    outcome.set_result(prefilled)
    return outcome
