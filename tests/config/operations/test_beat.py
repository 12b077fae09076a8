import time
from types import SimpleNamespace

import pytest

from config.celery import app
from config.operations import beat
from tests.games.conftest import queued  # noqa: F401

pytestmark = pytest.mark.django_db


@pytest.fixture
def run_beat(monkeypatch):
    """`run_beat(seconds)` lets that much time pass for a beat with a frequent task and a rare one."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(beat, "time", clock)
    scheduler = beat.BeatScheduler(app, lazy=True)
    scheduler.update_from_dict(
        {"often": {"task": "often", "schedule": 1}, "seldom": {"task": "seldom", "schedule": 5}}
    )

    def run(seconds):
        end = clock.now + seconds
        while (pause := scheduler.tick()) and clock.now < end:
            clock.now += pause

    return run


@pytest.mark.parametrize("step", [-600, 600])
def test_a_step_of_the_wall_clock_changes_no_schedule(run_beat, queued, monkeypatch, step):  # noqa: F811
    run_beat(0)
    monkeypatch.setattr(time, "time", lambda wall=time.time: wall() + step)
    monkeypatch.setattr(app, "now", lambda: pytest.fail("Beat read the wall clock."))
    runs = [run_beat(1) or queued("celery") for _ in range(5)]
    assert runs == [[("often",)]] * 4 + [[("often",), ("seldom",)]]


def test_runs_do_not_pile_up_while_no_worker_takes_them(run_beat, queued):  # noqa: F811
    for _ in range(2):
        run_beat(30)
        assert sorted(queued("celery")) == [("often",), ("seldom",)]
