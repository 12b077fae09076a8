import gc
import sys
import weakref

import pytest

from config.garbage import GROWTH, Collector


class Ring:
    def __init__(self, blocks):
        self.itself, self.load = self, [object() for _ in range(blocks)]


@pytest.fixture
def by_hand():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def test_old_garbage_waits_until_the_heap_has_grown(by_hand):
    collector = Collector()
    small = weakref.ref(Ring(10))
    collector.collect_all_if_grown()
    assert small()
    large = weakref.ref(Ring(int(sys.getallocatedblocks() * (GROWTH - 0.9))))
    collector.collect_all_if_grown()
    assert (small(), large()) == (None, None)
