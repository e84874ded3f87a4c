import asyncio
import threading

import pytest

from localjudge.integrations import batching
from localjudge.integrations.batching import in_batch


class Doubler:
    def __init__(self):
        self.batches = []
        self.started, self.proceed = threading.Event(), threading.Event()
        self.proceed.set()

    def double(self, items):
        self.batches.append(items)
        self.started.set()
        self.proceed.wait()
        return [2 * item for item in items]

    def ask(self, item):
        return asyncio.ensure_future(in_batch(Doubler.double, self, item))


def test_calls_that_arrive_during_a_batch_form_the_next_and_cancelled_ones_harm_nobody():
    doubler = Doubler()
    doubler.proceed.clear()

    async def main():
        calls = [doubler.ask(1), doubler.ask(2)]
        await asyncio.to_thread(doubler.started.wait)
        for item in (3, 4, 5):
            calls.append(doubler.ask(item))
            for _ in range(2 * batching.QUIET_TURNS):
                await asyncio.sleep(0)
        calls.pop(3).cancel()
        calls.pop(0).cancel()
        doubler.proceed.set()
        return await asyncio.gather(*calls)

    assert asyncio.run(main()) == [4, 6, 10]
    assert doubler.batches == [[1, 2], [3, 5]]
    assert not batching._queues


def test_a_failed_batch_fails_each_of_its_calls_and_not_the_next():
    doubler = Doubler()

    async def main():
        failures = await asyncio.gather(doubler.ask(None), doubler.ask(1), return_exceptions=True)
        return list(map(type, failures)), await doubler.ask(2)

    assert asyncio.run(main()) == ([TypeError, TypeError], 4)


def test_a_loop_that_ends_early_leaves_nothing_behind():
    async def main():
        Doubler().ask(1)
        await asyncio.sleep(0)
        assert batching._queues
        raise LookupError

    with pytest.raises(LookupError):
        asyncio.run(main())
    assert not batching._queues
