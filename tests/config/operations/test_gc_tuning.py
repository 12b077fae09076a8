import gc
import weakref

import pytest

from config.operations.gc_tuning import Collector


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
    collector, kept = Collector(), Ring(100_000)
    collector.collect_all_if_grown()
    small = weakref.ref(Ring(10_000))
    collector.collect_all_if_grown()
    assert small()
    more = weakref.ref(Ring(20_000))
    collector.collect_all_if_grown()
    assert (small(), more(), kept.itself) == (None, None, kept)
