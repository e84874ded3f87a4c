"""The rows of one run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from localjudge.archive.batches import batched, live_batches
from localjudge.archive.columns import Columns
from localjudge.archive.files import is_stream, name_of
from localjudge.archive.samples import find_inputs, read_samples, samples_from_rows
from localjudge.archive.selection import Shard
from localjudge.errors import InputError
from localjudge.records import Sample


@dataclass(frozen=True)
class Source:
    paths: Sequence[Path] = ()
    columns: Columns = field(default_factory=Columns)
    shard: Shard = field(default_factory=Shard)
    held: Sequence[Sample] | None = None  # samples in memory, read instead of the files

    @classmethod
    def of_files(cls, names: Iterable[str | Path], columns: Columns, shard: Shard) -> "Source":
        return cls(find_inputs(names), columns, shard)

    @classmethod
    def of_pair(cls, question: str, answer: str) -> "Source":
        return cls(held=list(samples_from_rows([{"question": question, "answer": answer}])))

    @property
    def is_live(self) -> bool:
        return self.held is None and any(map(is_stream, self.paths))

    def samples(self) -> Iterator[Sample]:
        return self.shard.of(self._read()) if self.held is None else iter(self.held)

    def count(self) -> int | None:
        """Reads every file through, so that an unusable one is found before any row is judged."""
        return None if self.is_live else sum(1 for _ in self.samples())

    def batches(self, rows: int) -> Iterator[list[Sample]]:
        return (live_batches if self.is_live else batched)(self.samples(), rows)

    def _read(self) -> Iterator[Sample]:
        samples = read_samples(self.paths, self.columns)
        first = next(samples, None)
        if first is None:
            raise InputError(f"There is no row to score in {', '.join(map(name_of, self.paths))}.")
        yield first
        yield from samples
