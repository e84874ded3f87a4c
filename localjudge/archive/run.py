"""The resumable run: looks rows up in the store, has the judge measure what is lacking, and concludes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from localjudge.archive.redaction import redacted_measurement, redacted_result
from localjudge.archive.store import Store, content_key
from localjudge.records import Measurement, Metric, Result, Sample
from localjudge.settings import Settings

Measure = Callable[[Sequence[Sample], tuple[Metric, ...]], Sequence[Measurement]]

NOTHING = Measurement()
TEXT_NOTE = "holds text"


class Judging(Protocol):
    """A `Judge`, or what stands in for one that runs elsewhere."""

    @property
    def settings(self) -> Settings: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def batch_rows(self) -> int: ...
    def measure(self, samples: Sequence[Sample], metrics: tuple[Metric, ...]) -> Sequence[Measurement]: ...
    def conclude(self, sample: Sample, measurement: Measurement) -> Result: ...


class Job(Struct, frozen=True):
    """Distinct samples that lack the same metrics."""

    metrics: tuple[Metric, ...]
    keys: list[bytes]
    samples: list[Sample]


class Run:
    def __init__(self, judge: Judging, store: Store | None = None, keep_text: bool = True) -> None:
        self.judge = judge
        self.store = store
        self.keep_text = keep_text
        self.reused = 0  # rows that the store answered in full
        if store and keep_text:
            store.set_note(TEXT_NOTE, "yes")

    def results(self, batches: Iterable[Sequence[Sample]], measure: Measure | None = None) -> Iterator[list[Result]]:
        """One result for each sample, in order. `measure` stands in for the judge's own."""
        for batch in batches:
            keys, known = self._look_up(batch)
            self.reused += sum(not self._lacking(known[key]) for key in keys if key in known)
            for job in self._jobs(batch, keys, known):
                known |= self.record(job.keys, (measure or self.judge.measure)(job.samples, job.metrics), known)
            results = [
                self.judge.conclude(sample, known.get(key, NOTHING)) for sample, key in zip(batch, keys, strict=True)
            ]
            yield results if self.keep_text else list(map(redacted_result, results))

    def jobs(self, batch: Sequence[Sample]) -> list[Job]:
        return self._jobs(batch, *self._look_up(batch))

    def key(self, sample: Sample) -> bytes:
        return content_key(self.judge.fingerprint, sample, self.keep_text)

    def record(
        self, keys: Sequence[bytes], fresh: Sequence[Measurement], known: Mapping[bytes, Measurement]
    ) -> dict[bytes, Measurement]:
        """Adds fresh measurements to the known ones. Errors are not stored, so the next run tries those rows again."""
        merged = {
            key: known.get(key, NOTHING).merged(measured if self.keep_text else redacted_measurement(measured))
            for key, measured in zip(keys, fresh, strict=True)
        }
        if self.store:
            self.store.put({key: measured for key, measured in merged.items() if not measured.error})
        return merged

    def _look_up(self, batch: Sequence[Sample]) -> tuple[list[bytes], dict[bytes, Measurement]]:
        """A row that its reader has settled has an empty key."""
        keys = [b"" if sample.error or sample.skipped else self.key(sample) for sample in batch]
        known = self.store.get(keys) if self.store else {}
        if self.store and not self.keep_text and self.store.note(TEXT_NOTE):
            # What a run with text measured serves one without, but not the other way round.
            own_keys = {content_key(self.judge.fingerprint, s): key for s, key in zip(batch, keys, strict=True) if key}
            for text_key, measured in self.store.get(own_keys).items():
                key = own_keys[text_key]
                known[key] = known.get(key, NOTHING).merged(redacted_measurement(measured))
        return keys, known

    def _jobs(self, batch: Sequence[Sample], keys: list[bytes], known: Mapping[bytes, Measurement]) -> list[Job]:
        groups: defaultdict[tuple[Metric, ...], dict[bytes, Sample]] = defaultdict(dict)
        for sample, key in zip(batch, keys, strict=True):
            if key and (metrics := self._lacking(known.get(key, NOTHING))):
                groups[metrics][key] = sample
        return [Job(metrics, list(group), list(group.values())) for metrics, group in groups.items()]

    def _lacking(self, measured: Measurement) -> tuple[Metric, ...]:
        wanted = () if measured.skipped else self.judge.settings.metrics
        return tuple(metric for metric in wanted if getattr(measured, metric) is None)
