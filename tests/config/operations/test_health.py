import time

import pytest

from config.operations import health
from games.realtime.heartbeat import HEALTHY_SECONDS, heartbeat


@pytest.mark.parametrize(
    ("silent_for", "threads", "failing"),
    [(HEALTHY_SECONDS, [], ["heartbeat"]), (-60, ["bots"], ["bots"]), (-60, [], None)],
)
def test_health_names_what_fails_without_asking_the_database(
    client, monkeypatch, silent_for, threads, failing
):
    monkeypatch.setattr(heartbeat, "_beat_at", time.monotonic() - silent_for)
    monkeypatch.setattr(health, "failing_threads", lambda: threads)
    response = client.get("/healthz")
    expected = (503, {"ok": False, "failing": failing}) if failing else (200, {"ok": True})
    assert (response.status_code, response.json()) == expected
