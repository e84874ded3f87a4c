"""Where metrics put their questions: it gathers the engine's and embedder's evidence, and reads verdicts from it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import isnan
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from localjudge.calibration.heads import LABELS, Evidence, Heads, Task
from localjudge.engines.protocol import Branch, Embedder, Engine, Prompt, Reply, Vector, Writing
from localjudge.metrics.wording import Wording

QUERIES_AT_ONCE = 2048  # where each brings its hidden states

Probabilities = dict[str, float]


class Query(Struct, frozen=True, gc=False):
    """One verdict. The embedder compares `asked` with each of `said`."""

    task: Task
    pieces: range  # those that the verdict is about; the cue follows them
    cue: str
    asked: str = ""
    said: tuple[str, ...] = ()
    cue_is_optional: bool = True  # where the heads can tell at a glance


class Inquiry(NamedTuple):
    instruction: str
    pieces: tuple[str, ...]
    queries: Sequence[Query] = ()
    writing: Writing | None = None


class Finding(NamedTuple):
    verdicts: list[Probabilities]  # one for each query
    reply: Reply  # without its readouts


class Bench:
    def __init__(self, engine: Engine, wording: Wording, heads: Heads, embedder: Callable[[], Embedder]) -> None:
        self.engine, self.wording, self.heads = engine, wording, heads
        self._embedder = embedder

    def reworded(self, wording: Wording) -> "Bench":
        return Bench(self.engine, wording, self.heads, self._embedder)

    def without_glances(self) -> "Bench":
        return Bench(self.engine, self.wording, replace(self.heads, glances={}), self._embedder)

    def ask(self, inquiries: Sequence[Inquiry]) -> list[Finding]:
        findings: list[Finding] = []
        start = queries = 0
        for end, inquiry in enumerate(inquiries, 1):
            queries += len(inquiry.queries)
            if end == len(inquiries) or (self.heads.layers and queries >= QUERIES_AT_ONCE):
                findings += self._findings(inquiries[start:end])
                start, queries = end, 0
        return findings

    def _findings(self, inquiries: Sequence[Inquiry]) -> list[Finding]:
        replies, evidence = self.gather(inquiries, self.heads.layers, self.heads.embedder is not None)
        by_task: defaultdict[Task, list[Evidence]] = defaultdict(list)
        for inquiry, items in zip(inquiries, evidence, strict=True):
            for query, item in zip(inquiry.queries, items, strict=False):
                by_task[query.task].append(item)
        read = {task: iter(self.heads.probabilities(task, items).tolist()) for task, items in by_task.items()}
        findings = []
        for inquiry, items, reply in zip(inquiries, evidence, replies, strict=True):
            tasks = [query.task for query in inquiry.queries[: len(items)]]
            verdicts = [dict(zip(LABELS[task], next(read[task]), strict=True)) for task in tasks]
            findings.append(Finding(verdicts, Reply((), reply.text, reply.cut_off, reply.error)))
        return findings

    def gather(
        self, inquiries: Sequence[Inquiry], layers: Sequence[int], with_cosines: bool
    ) -> tuple[list[Reply], list[list[Evidence]]]:
        """The engine's replies, and the evidence for each query. A reply with an error has none."""
        if not inquiries:
            return [], []
        queries = [query for inquiry in inquiries for query in inquiry.queries]
        every_cosine = iter(self._cosines(queries) if with_cosines else [None] * len(queries))
        cosines = [list(islice(every_cosine, len(inquiry.queries))) for inquiry in inquiries]
        replies = list(map(_finite, self.engine.run(list(map(self._prompt, inquiries, cosines)), layers)))
        return replies, [
            [
                Evidence(readout.logprobs, readout.hidden, measured, readout.cue_left_out)
                for readout, measured in zip(reply.readouts, own, strict=False)
            ]
            for reply, own in zip(replies, cosines, strict=True)
        ]

    def _prompt(self, inquiry: Inquiry, cosines: Sequence[Vector | None]) -> Prompt:
        chat, glances = self.wording.chat, self.heads.glances
        branches = tuple(
            Branch(
                query.pieces.stop,
                query.cue,
                LABELS[query.task] if chat else (),
                query.pieces.start,
                partial(glances[query.task].doubts, own) if query.task in glances and query.cue_is_optional else None,
            )
            for query, own in zip(inquiry.queries, cosines, strict=True)
        )
        return Prompt(inquiry.instruction, inquiry.pieces, branches, inquiry.writing, chat)

    def _cosines(self, queries: Sequence[Query]) -> list[np.ndarray | None]:
        texts = [text for query in queries if query.said for text in (query.asked, *query.said)]
        vectors = embed_distinct(self._embedder(), texts)

        def compare(query: Query) -> np.ndarray:
            said = np.stack([vectors[text] for text in query.said])
            each = said @ vectors[query.asked]
            return np.array([each.max(), each[0], each.sum() / np.linalg.norm(said.sum(0))])

        return [compare(query) if query.said else None for query in queries]


def embed_distinct(embedder: Embedder, texts: Sequence[str]) -> dict[str, Vector]:
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, embedder.embed(distinct), strict=True)) if distinct else {}


def _finite(reply: Reply) -> Reply:
    """16-bit floats can overflow, and what comes of that is no verdict."""
    for readout in reply.readouts:
        # Labels' log-probabilities are normalised together, so the first stands for all.
        logprobs, hidden, _ = readout
        if (logprobs is not None and isnan(logprobs[0])) or (hidden is not None and not np.isfinite(hidden).all()):
            return Reply(error="The judge's numbers overflowed on this row. Try --precision bfloat16 or float32.")
    return reply


def likeliest(probabilities: Probabilities) -> str:
    return max(probabilities, key=probabilities.__getitem__)


def rounded(probabilities: Probabilities) -> Probabilities:
    return {label: round(probability, 4) for label, probability in probabilities.items()}
