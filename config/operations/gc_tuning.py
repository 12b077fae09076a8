"""Schedules garbage collection in a web process, where every collection pauses all sockets.

Python triggers a collection by counting allocations minus deallocations. A busy site frees objects as fast as
it creates them. So young collections would be rare and long, and full ones would run with nothing to find.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.2
YOUNG_COLLECTIONS_BETWEEN_CHECKS = 50
GROWTH = 1.25
"""A full collection is due once the heap is this much larger than the last one left it."""
_NEVER = 2**31 - 1


class Collector:
    """Counts only the memory allocated after start-up, because the rest is frozen and costs no time."""

    def __init__(self) -> None:
        self._at_start, self._kept = sys.getallocatedblocks(), 0

    def collect_all_if_grown(self) -> None:
        if self._heap() >= GROWTH * self._kept:
            gc.collect()
            self._kept = self._heap()

    def _heap(self) -> int:
        return max(0, sys.getallocatedblocks() - self._at_start)


async def keep_collecting() -> None:
    gc.collect()
    gc.freeze()  # Everything loaded by now is permanent, so later collections can skip it.
    gc.set_threshold(2000, 10, _NEVER)
    collector = Collector()
    while True:
        for _ in range(YOUNG_COLLECTIONS_BETWEEN_CHECKS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        collector.collect_all_if_grown()
