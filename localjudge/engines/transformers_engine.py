"""The engine for a CPU, Apple's MPS and CUDA without vLLM."""

import gc
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from itertools import groupby
from threading import Lock
from typing import Any, NamedTuple

import torch
from torch import Tensor

from localjudge.engines.attention import Attentions, DecodingAttention, Sink
from localjudge.engines.decoding import decode
from localjudge.engines.lanes import Lanes
from localjudge.engines.prefill import Prefilled, PrefixCache, prefill, watching
from localjudge.engines.protocol import Prompt, Readout, Reply, Usage
from localjudge.engines.readouts import Job, Placed, read_out, slots_of
from localjudge.engines.tokens import Prompter
from localjudge.engines.tree import FlatTree, Tree
from localjudge.errors import ModelError

CACHE_SHARE = 3  # the prefix cache gets a third as many tokens as decoding


class Pass(NamedTuple):
    batch: list[Placed]
    outcome: Future[Prefilled]


class Sizes(NamedTuple):
    batch_tokens: int  # of a pass, roughly
    cheap_tokens: int  # up to which a decoding step is filled with guesses
    memory_tokens: int  # whose keys decoding keeps, roughly
    key_type: torch.dtype
    lanes: int = 1


class TransformersEngine:
    def __init__(
        self, model: Any, output_weights: Tensor, prompter: Prompter, attentions: Attentions, sizes: Sizes
    ) -> None:
        self.usage = Usage()
        self.telling_layers: tuple[int, ...] = (len(model.get_decoder().layers) * 2 // 3,)
        self.batch_tokens, self.memory_tokens = sizes.batch_tokens, sizes.memory_tokens
        self._model, self._output_weights, self._prompter = model, output_weights, prompter
        self._cache, self._attentions = PrefixCache(sizes.memory_tokens // CACHE_SHARE, sizes.key_type), attentions
        self._lanes, self._filling, self._cheap_tokens = Lanes(sizes.lanes), Lock(), sizes.cheap_tokens
        # The instruction, and the question too, except on a GPU, where keeping each costs more than computing it.
        self._kept_segments = 1 if output_weights.is_cuda else 2

    @torch.inference_mode()
    def run(self, prompts: Sequence[Prompt], layers: Sequence[int] = ()) -> list[Reply]:
        replies: dict[int, Reply] = {}
        jobs = []
        for job in map(Job, range(len(prompts)), prompts, self._prompter.encode(prompts)):
            if error := self._prompter.overflow(job.prompt, job.encoded):
                replies[job.number] = Reply(error=error)
            else:
                jobs.append(job)
        while jobs := [job for job in jobs if job.number not in replies]:
            try:
                reading = sorted((job for job in jobs if not job.prompt.writing), key=lambda job: job.encoded.trunk)
                for placed, readouts, _ in self._read(reading, layers):
                    replies[placed.job.number] = Reply(readouts)
                for batch in self._decoding_batches([job for job in jobs if job.prompt.writing]):
                    replies.update(self._write(batch, layers))
                continue
            except torch.OutOfMemoryError:
                pass  # the error holds the batch's tensors until this block ends
            self._shrink()
        return [replies[number] for number in range(len(prompts))]

    def close(self) -> None:
        del self._model, self._output_weights, self._cache, self._lanes
        _release_memory()

    def _shrink(self) -> None:
        if self.batch_tokens == 1:
            raise ModelError("The GPU has too little free memory for one row. Free some, or choose a smaller --model.")
        self.batch_tokens, self.memory_tokens = self.batch_tokens // 2, self.memory_tokens // 2
        self._cache = PrefixCache(self.memory_tokens // CACHE_SHARE, self._cache.key_type)
        _release_memory()

    def _read(
        self, jobs: Sequence[Job], layers: Sequence[int], decoding: DecodingAttention | None = None
    ) -> Iterator[tuple[Placed, list[Readout], Tensor | None]]:
        """Each job with its readouts and the final state of its last leaf. Fills `decoding` with the jobs' keys."""
        with watching(self._model.get_decoder(), layers):
            for batch, outcome in self._passes(jobs, layers, decoding):
                states, final, memories = outcome.result()
                self._cache.put(memories)
                ends = [placed.leaves[-1].slots.stop - 1 for placed in batch]
                lasts = final[ends] if decoding and final is not None else [None] * len(batch)
                readouts = read_out(batch, states, final, self._prompter, self._output_weights)
                yield from zip(batch, readouts, lasts, strict=True)

    def _passes(self, jobs: Sequence[Job], layers: Sequence[int], decoding: DecodingAttention | None) -> Iterator[Pass]:
        """In order, and some way behind their planning. What a pass holds never depends on which lane was quicker."""
        decoder = self._model.get_decoder()
        needs_top = decoding or any(branch.labels for job in jobs for branch in job.prompt.branches)
        depth = len(decoder.layers) if needs_top or not layers else max(layers)
        sizes = [job.size for job in jobs]
        lanes = self._lanes if self._lanes.suit(sizes) else None
        started, done = deque[Pass](), 0
        try:
            while done < len(jobs):
                budget = min(self.batch_tokens, lanes.share(sum(sizes[done:]))) if lanes else self.batch_tokens
                batch, tree = self._plan(jobs[done:], budget, depth, bool(layers))
                sink = self._sink(decoding, batch, done) if decoding else None
                past = self._cache.get(tree)
                work = partial(prefill, decoder, tree, self._attentions.tree(tree), past, depth, layers, sink)
                done += len(batch)
                if lanes and not tree.has_new_instruction:
                    started.append(Pass(batch, lanes.start(work)))
                    if len(started) > lanes.count:
                        yield started.popleft()
                else:  # on every core, or on a GPU, which works while the next pass is planned
                    while started:
                        yield started.popleft()
                    prefilled = work()
                    self._cache.put(prefilled.memories)
                    started.append(Pass(batch, _finished(prefilled._replace(memories={}))))
            while started:
                yield started.popleft()
        finally:
            wait([outcome for _, outcome in started if not outcome.cancel()])

    def _plan(self, jobs: Sequence[Job], budget: int, depth: int, reads_states: bool) -> tuple[list[Placed], FlatTree]:
        """As many of the first jobs as reach the budget of tokens. Those with the same text stay together."""
        tree, batch = Tree(self._cache.holding(depth), self._kept_segments), list[Placed]()
        for job in jobs:
            if tree.size >= budget and job.encoded.trunk != batch[-1].job.encoded.trunk:
                break
            reusable = job.unread_segments if reads_states else len(job.encoded.trunk)
            batch.append(Placed(job, *tree.add(job.encoded, reusable)))
        flat = tree.flatten()
        self.usage.prompt_tokens += len(flat.tokens)
        self.usage.cached_tokens += sum(len(node.tokens) for node in flat.cached)
        return batch, flat

    def _sink(self, decoding: DecodingAttention, batch: Sequence[Placed], first_row: int) -> Sink:
        entries = []
        for row, (_, trunk, leaves) in enumerate(batch, first_row):
            entries += [(row, slot, place) for place, slot in enumerate(slots_of([*trunk[1:], leaves[-1]]))]
        rows, slots, places = torch.tensor(entries, device=self._output_weights.device).T

        def fill(layer: int, key: Tensor, value: Tensor) -> None:
            with self._filling:
                decoding.fill(layer, key, value, batch[0].trunk[0].slots, rows, slots, places)

        return fill

    def _decoding_batches(self, jobs: Sequence[Job]) -> Iterator[list[Job]]:
        """Jobs of one instruction, as many as the memory for keys holds."""
        jobs = sorted(jobs, key=lambda job: job.encoded.trunk)
        for _, group in groupby(jobs, lambda job: job.encoded.trunk[0]):
            batch: list[Job] = []
            room = self.memory_tokens
            for job in group:
                needed = job.most_tokens + self._attentions.decoding.spare_tokens
                if batch and needed > room:
                    yield batch
                    batch, room = [], self.memory_tokens
                batch.append(job)
                room -= needed
            yield batch

    def _write(self, jobs: Sequence[Job], layers: Sequence[int]) -> dict[int, Reply]:
        attention = self._attentions.decoding([job.most_tokens for job in jobs], self._output_weights.device)
        read = list(self._read(jobs, layers, attention))
        states = torch.stack([state for _, _, state in read if state is not None])
        prompts = [(job.own_tokens, job.prompt.writing) for job in jobs if job.prompt.writing]
        drafts = decode(self._model, self._prompter.constraints, attention, states, prompts, self._cheap_tokens)
        self.usage.output_tokens += sum(len(draft.written) for draft in drafts)
        return {
            placed.job.number: Reply(readouts, self._prompter.decode(draft.written), not draft.ended)
            for (placed, readouts, _), draft in zip(read, drafts, strict=True)
        }


def _finished(prefilled: Prefilled) -> Future[Prefilled]:
    outcome = Future[Prefilled]()
    outcome.set_result(prefilled)
    return outcome


def _release_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()
