"""Threads that each take whole passes through the model, on one core.

Cores that share a pass wait for each other at every step, and all of them for Python. Lanes wait for nothing.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from threading import Barrier
from typing import TypeVar

import torch

MOST_LANES = 8  # with more cores, a batch is too small to go round
SHARES_A_LANE = 4  # the longest prompt is at most this small a part of a lane's work, so that lanes end together
FEWEST_TOKENS = 96  # a shorter pass waits for its weights

Outcome = TypeVar("Outcome")


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count

    def suit(self, sizes: Sequence[int]) -> bool:
        """Whether prompts of so many tokens would keep every lane busy."""
        longest = max([*sizes, FEWEST_TOKENS])
        return 1 < self.count <= MOST_LANES and sum(sizes) >= SHARES_A_LANE * self.count * longest

    def share(self, tokens_left: int) -> int:
        """The most tokens for the next pass. The last passes are short, so that no lane is left working alone."""
        return max(FEWEST_TOKENS, tokens_left // self.count)

    def start(self, work: Callable[[], Outcome]) -> Future[Outcome]:
        return self._pool.submit(work)

    @cached_property
    def _pool(self) -> ThreadPoolExecutor:
        threads, all_started = torch.get_num_threads(), Barrier(self.count)

        def keep_to_one_core(_: int) -> None:
            torch.get_num_threads()  # a thread's first call would undo the next line
            torch.set_num_threads(1)
            all_started.wait()

        pool = ThreadPoolExecutor(self.count, "localjudge-lane")
        list(pool.map(keep_to_one_core, range(self.count)))
        torch.set_num_threads(threads)  # new threads take the number that was set last
        return pool
