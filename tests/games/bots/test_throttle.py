from types import SimpleNamespace

import pytest

from games.bots import throttle


@pytest.mark.parametrize(("embedded", "rests"), [(True, [0.004, throttle.MAX_REST_SECONDS]), (False, [])])
def test_embedded_bots_rest_as_long_as_the_last_move_took(monkeypatch, settings, embedded, rests):
    slept = []
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, sleep=slept.append)
    monkeypatch.setattr(throttle, "time", clock)
    monkeypatch.setattr(throttle, "_rest_until", 0.0)
    settings.EMBEDDED = embedded
    for seconds in (0.004, 20, 0):
        with throttle.throttled():
            clock.now += seconds
    assert slept == pytest.approx(rests)
