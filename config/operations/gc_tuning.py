"""When a web process collects its garbage. Every collection holds up all of its sockets.

Python's own triggers count objects made less objects freed. A busy site replaces its objects at a steady
number, so young collections would come seldom and be long, and full ones would come with nothing to find.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.2
ROUNDS_BETWEEN_WEIGHINGS = 50
GROWTH = 1.25
"""A full collection is due once the heap is this much larger than the last one left it."""
_NEVER = 2**31 - 1


class Collector:
    """Its heap is what has been allocated since it was made, as only that makes a collection long."""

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
    gc.freeze()  # What is loaded by now stays for good, and need not be walked again.
    gc.set_threshold(2000, 10, _NEVER)
    collector = Collector()
    while True:
        for _ in range(ROUNDS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        collector.collect_all_if_grown()
