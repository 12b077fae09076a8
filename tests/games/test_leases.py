import time

import pytest
from django.core.cache import cache

from games import leases
from games.leases import is_leased, lease

pytestmark = pytest.mark.django_db


@pytest.fixture
def time_passes(monkeypatch):
    """On the monotonic clock alone, as while the cache's wall clock makes up for a step back."""

    class Clock:
        now = 0
        monotonic = classmethod(lambda clock: clock.now)

    monkeypatch.setattr(leases, "time", Clock)
    return lambda seconds: setattr(Clock, "now", Clock.now + seconds)


def test_a_dead_holders_lease_lapses_though_the_cache_keeps_it(time_passes):
    cache.set("lease:abandoned", "a dead worker's token", 600)
    attempts = []
    for _ in range(3):
        with lease("abandoned") as attempt:
            attempts.append(attempt)
        time_passes(0.6 * leases.LEASE_SECONDS)
    assert attempts == [0, 0, 1]


def test_a_living_holder_keeps_its_lease(time_passes, monkeypatch):
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.01)
    with lease("renewed"):
        assert is_leased("renewed")
        time_passes(10 * leases.LEASE_SECONDS)
        seen, give_up = cache.get("lease:renewed"), time.monotonic() + 10
        while cache.get("lease:renewed") == seen and time.monotonic() < give_up:
            time.sleep(0.01)
        assert is_leased("renewed")
