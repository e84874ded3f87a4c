"""The engine for a CPU, Apple's MPS and CUDA without vLLM."""

import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby, takewhile
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from localjudge.engines.attention import Attentions, DecodingAttention
from localjudge.engines.decoding import decode
from localjudge.engines.prefill import PrefixCache, prefill
from localjudge.engines.protocol import Prompt, Readout, Reply, Usage, Vector
from localjudge.engines.tokens import Encoded, Prompter
from localjudge.engines.tree import FlatTree, Node, Tree
from localjudge.errors import ModelError

CACHE_SHARE = 3  # the prefix cache gets a third as many tokens as decoding


class Job(NamedTuple):
    number: int
    prompt: Prompt
    encoded: Encoded

    @property
    def own_tokens(self) -> list[int]:
        """From the end of the instruction to the end of the last leaf."""
        return self.encoded.path(-1)[len(self.encoded.trunk[0]) :]

    @property
    def most_tokens(self) -> int:
        return len(self.own_tokens) + (self.prompt.writing.max_tokens if self.prompt.writing else 0)

    @property
    def unread_segments(self) -> int:
        return 1 + min((branch.since for branch in self.prompt.branches), default=len(self.prompt.pieces))


class Placed(NamedTuple):
    job: Job
    trunk: list[Node]
    leaves: list[Node]


class TransformersEngine:
    def __init__(
        self,
        model: Any,
        output_weights: Tensor,
        prompter: Prompter,
        batch_tokens: int,
        memory_tokens: int,
        attentions: Attentions,
    ) -> None:
        """A pass takes about `batch_tokens`; decoding keeps the keys of about `memory_tokens`."""
        self.usage = Usage()
        self.telling_layers: tuple[int, ...] = (len(model.get_decoder().layers) * 2 // 3,)
        self.batch_tokens, self.memory_tokens = batch_tokens, memory_tokens
        self._model, self._output_weights, self._prompter = model, output_weights, prompter
        self._cache, self._attentions = PrefixCache(memory_tokens // CACHE_SHARE), attentions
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
        del self._model, self._output_weights, self._cache
        _release_memory()

    def _shrink(self) -> None:
        if self.batch_tokens == 1:
            raise ModelError("The GPU has too little free memory for one row. Free some, or choose a smaller --model.")
        self.batch_tokens, self.memory_tokens = self.batch_tokens // 2, self.memory_tokens // 2
        self._cache = PrefixCache(self.memory_tokens // CACHE_SHARE)
        _release_memory()

    def _read(
        self, jobs: Sequence[Job], layers: Sequence[int], decoding: DecodingAttention | None = None
    ) -> Iterator[tuple[Placed, list[Readout], Tensor | None]]:
        """Each job with its readouts and the final state of its last leaf. Fills `decoding` with the jobs' keys."""
        decoder = self._model.get_decoder()
        needs_top = decoding or any(branch.labels for job in jobs for branch in job.prompt.branches)
        depth = len(decoder.layers) if needs_top or not layers else max(layers)
        done, planned = 0, self._plan(jobs, depth, bool(layers))
        while planned:
            batch, tree = planned
            sink = partial(decoding.fill, **self._own_slots(batch, done)) if decoding else None
            states, final = prefill(decoder, tree, self._attentions.tree(tree), self._cache, depth, layers, sink)
            self.usage.prompt_tokens += len(tree.tokens)
            self.usage.cached_tokens += sum(len(node.tokens) for node in tree.cached)
            done += len(batch)
            planned = self._plan(jobs[done:], depth, bool(layers))  # while a GPU is still at work
            ends = [placed.leaves[-1].slots.stop - 1 for placed in batch]
            lasts = final[ends] if decoding and final is not None else [None] * len(batch)
            yield from zip(batch, self._readouts(batch, states, final), lasts, strict=True)

    def _plan(self, jobs: Sequence[Job], depth: int, reads_states: bool) -> tuple[list[Placed], FlatTree] | None:
        """As many of the first jobs as one pass takes."""
        tree, batch = Tree(self._cache.holding(depth), self._kept_segments), list[Placed]()
        for job in takewhile(lambda _: tree.size < self.batch_tokens, jobs):
            reusable = job.unread_segments if reads_states else len(job.encoded.trunk)
            batch.append(Placed(job, *tree.add(job.encoded, reusable)))
        return (batch, tree.flatten()) if batch else None

    def _readouts(self, batch: Sequence[Placed], states: Sequence[Tensor], final: Tensor | None) -> list[list[Readout]]:
        branches = [
            (branch.labels, leaf.slots.stop - 1)
            for placed in batch
            for branch, leaf in zip(placed.job.prompt.branches, placed.leaves, strict=False)
        ]
        slots_by_labels = defaultdict(list)
        for labels, slot in branches:
            slots_by_labels[labels].append(slot)
        logprobs: dict[tuple[tuple[str, ...], int], Vector] = {}
        for labels, slots in slots_by_labels.items():
            if labels and final is not None:
                tokens = self._prompter.constraints.labels(labels)
                logits = _array(final[slots].float() @ self._output_weights[tokens.ids].float().T)
                logprobs.update(zip(((labels, slot) for slot in slots), tokens.logprobs(logits), strict=True))
        hidden = _pooled(batch, states) if states and branches else [None] * len(branches)
        readouts = map(Readout, map(logprobs.get, branches), hidden)
        return [[next(readouts) for _ in placed.job.prompt.branches] for placed in batch]

    def _own_slots(self, batch: Sequence[Placed], first_row: int) -> dict[str, Any]:
        entries = []
        for row, (_, trunk, leaves) in enumerate(batch, first_row):
            entries += [(row, slot, place) for place, slot in enumerate(_slots([*trunk[1:], leaves[-1]]))]
        rows, slots, places = torch.tensor(entries, device=self._output_weights.device).T
        return {"shared": batch[0].trunk[0].slots, "rows": rows, "slots": slots, "places": places}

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
        drafts = decode(self._model, self._prompter.constraints, attention, states, prompts)
        self.usage.output_tokens += sum(len(draft.written) for draft in drafts)
        return {
            placed.job.number: Reply(readouts, self._prompter.decode(draft.written), not draft.ended)
            for (placed, readouts, _), draft in zip(read, drafts, strict=True)
        }


def _pooled(batch: Sequence[Placed], states: Sequence[Tensor]) -> Vector:
    pools = []
    for job, trunk, leaves in batch:
        for branch, leaf in zip(job.prompt.branches, leaves, strict=False):
            for nodes in ([leaf], trunk[1 + branch.since : 1 + branch.after]):
                slots = _slots(nodes)
                pools += [slots[-1:], slots]
    members = torch.tensor([slot for pool in pools for slot in pool], device=states[0].device)
    offsets = torch.tensor([0, *accumulate(map(len, pools[:-1]))], device=members.device)
    means = [embedding_bag(members, layer.float(), offsets).view(len(pools) // 4, -1) for layer in states]
    return _array(torch.cat(means, 1))


def _slots(nodes: Sequence[Node]) -> list[int]:
    return [slot for node in nodes for slot in range(node.slot, node.slots.stop)]


def _array(tensor: Tensor) -> Vector:
    return tensor.float().cpu().numpy()


def _release_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()
