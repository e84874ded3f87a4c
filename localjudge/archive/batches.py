"""Groups samples into batches."""

from collections.abc import Iterable, Iterator
from queue import Empty, Queue
from threading import Thread

from localjudge.records import Sample

MAX_BATCH_CHARACTERS = 16_000_000
LULL_SECONDS = 0.02


def batched(samples: Iterable[Sample | None], rows: int) -> Iterator[list[Sample]]:
    """A None ends the batch early."""
    batch: list[Sample] = []
    characters = 0
    for sample in samples:
        if sample:
            batch.append(sample)
            characters += len(sample.question) + len(sample.answer)
        if batch and (not sample or len(batch) >= rows or characters >= MAX_BATCH_CHARACTERS):
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def live_batches(samples: Iterable[Sample], rows: int) -> Iterator[list[Sample]]:
    """For a stream: a batch holds what has arrived, so no row waits for later ones."""
    return batched(_with_lulls(samples, rows), rows)


def _with_lulls(samples: Iterable[Sample], ahead: int) -> Iterator[Sample | None]:
    arrived: Queue[Sample | Exception | None] = Queue(ahead)

    def read() -> None:
        try:
            for sample in samples:
                arrived.put(sample)
            arrived.put(None)
        except Exception as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    while True:
        try:
            item = arrived.get(timeout=LULL_SECONDS)
        except Empty:
            yield None
            item = arrived.get()
        if not isinstance(item, Sample):
            break
        yield item
    yield None
    if item:
        raise item
