"""Gathers the calls that wait on one event loop into batches, since DeepEval and RAGAS ask for a row at a time."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Owner = TypeVar("Owner", bound=Hashable)
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Waiting = dict[asyncio.Future[Any], Any]

# Counted in turns of the loop, not in seconds, so that a lone call hardly waits and a slow machine batches as well.
QUIET_TURNS = 50

_queues: dict[Hashable, tuple[Waiting, asyncio.Task[None]]] = {}
# Each thread that calls torch gets a team of its own, and OpenMP is a sixth slower once they outnumber the cores.
_worker = ThreadPoolExecutor(1, "localjudge")


def in_worker(work: Callable[[], Outcome]) -> Outcome:
    """Waits for work on the one thread where the adapters use their models."""
    return _worker.submit(work).result()


async def in_batch(work: Callable[[Owner, list[Item]], Sequence[Outcome]], owner: Owner, item: Item) -> Outcome:
    """The item's outcome from `work(owner, items)`, which runs on that thread."""
    loop = asyncio.get_running_loop()
    key = (loop, work, owner)
    if key not in _queues or _queues[key][1].done():
        waiting: Waiting = {}
        task = loop.create_task(_drain(waiting, lambda items: work(owner, items)))
        task.add_done_callback(lambda _: _forget(key, waiting))
        _queues[key] = waiting, task
    outcome: asyncio.Future[Outcome] = loop.create_future()
    _queues[key][0][outcome] = item
    return await outcome


async def _drain(waiting: Waiting, work: Callable[[list[Any]], Sequence[Any]]) -> None:
    while waiting:
        await _until_quiet(waiting)
        taken = list(waiting)
        batch = [future for future in taken if not future.cancelled()]
        try:
            items = [waiting[future] for future in batch]
            outcomes = await asyncio.wrap_future(_worker.submit(work, items)) if batch else ()
            for future, outcome in zip(batch, outcomes, strict=True):
                if not future.done():
                    future.set_result(outcome)
        except Exception as error:
            for future in batch:
                if not future.done():
                    future.set_exception(error)
        for future in taken:
            del waiting[future]


async def _until_quiet(waiting: Waiting) -> None:
    seen = 0
    while seen < len(waiting):
        seen = len(waiting)
        for _ in range(QUIET_TURNS):
            await asyncio.sleep(0)


def _forget(key: Hashable, waiting: Waiting) -> None:
    for future in waiting:  # left only if the task was cancelled
        future.cancel()
    if key in _queues and _queues[key][0] is waiting:
        del _queues[key]
