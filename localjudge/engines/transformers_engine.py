"""The engine for a CPU, Apple's MPS and CUDA without vLLM."""

import gc
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor

from localjudge.engines.attention import Attentions
from localjudge.engines.decoding import decode
from localjudge.engines.protocol import Prompt, Reply
from localjudge.engines.reading import Reader, Sizes
from localjudge.engines.readouts import Job
from localjudge.engines.tokens import Prompter
from localjudge.errors import ModelError


class TransformersEngine:
    def __init__(
        self, model: Any, output_weights: Tensor, prompter: Prompter, attentions: Attentions, sizes: Sizes
    ) -> None:
        self._reader = Reader(model.get_decoder(), output_weights, prompter, attentions.tree, sizes)
        self.usage = self._reader.usage
        self.telling_layers: tuple[int, ...] = (len(model.get_decoder().layers) * 2 // 3,)
        self.memory_tokens, self._cheap_tokens = sizes.memory_tokens, sizes.cheap_tokens
        self._model, self._prompter, self._attentions = model, prompter, attentions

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
                for placed, readouts, _ in self._reader.read(reading, layers):
                    replies[placed.job.number] = Reply(readouts)
                for batch in self._decoding_batches([job for job in jobs if job.prompt.writing]):
                    replies.update(self._write(batch, layers))
                continue
            except torch.OutOfMemoryError:
                pass  # the error holds the batch's tensors until this block ends
            self._shrink()
        return [replies[number] for number in range(len(prompts))]

    def close(self) -> None:
        del self._model, self._reader
        _release_memory()

    def _shrink(self) -> None:
        if self._reader.batch_tokens == 1:
            raise ModelError("The GPU has too little free memory for one row. Free some, or choose a smaller --model.")
        self.memory_tokens //= 2
        self._reader.shrink(self.memory_tokens)
        _release_memory()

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
        attention = self._attentions.decoding([job.most_tokens for job in jobs], self._model.device)
        read = list(self._reader.read(jobs, layers, attention))
        states = torch.stack([state for _, _, state in read if state is not None])
        prompts = [(job.own_tokens, job.prompt.writing) for job in jobs if job.prompt.writing]
        drafts = decode(self._model, self._prompter.constraints, attention, states, prompts, self._cheap_tokens)
        self.usage.output_tokens += sum(len(draft.written) for draft in drafts)
        return {
            placed.job.number: Reply(readouts, self._prompter.decode(draft.written), not draft.ended)
            for (placed, readouts, _), draft in zip(read, drafts, strict=True)
        }


def _release_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()
