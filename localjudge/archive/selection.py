"""Picks the rows of one shard, or a random sample."""

import random
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from localjudge.errors import InputError
from localjudge.records import Sample


class Shard(Struct, frozen=True):
    number: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> "Shard":
        found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise InputError(f"--shard takes NUMBER/COUNT, such as 3/8, not {text!r}. Shards are numbered from 1.")
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"

    def of(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        return islice(samples, self.number - 1, None, self.count)


def draw(samples: Iterable[Sample], size: int, seed: int) -> tuple[list[Sample], int]:
    """A uniform sample in input order, and the number of rows that it was drawn from."""
    chance = random.Random(seed)
    drawn: list[tuple[int, Sample]] = []
    total = 0
    for total, sample in enumerate(samples, 1):
        if total <= size:
            drawn.append((total, sample))
        elif (slot := chance.randrange(total)) < size:
            drawn[slot] = (total, sample)
    return [sample for _, sample in sorted(drawn, key=lambda pair: pair[0])], total
