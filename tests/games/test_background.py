"""Queues, leases and the sweeps, on the real broker and cache but with no worker."""

import threading
import time
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from config.celery import app
from config.operations.beat import BeatScheduler
from games import background, leases, tasks
from games.bots import process_pool
from games.leases import is_leased, lease
from games.matches import archive
from games.matches.actions import resign
from games.models import Review
from tests.harness.processes import wait_for

pytestmark = pytest.mark.django_db

SEATS = ["bot:easy", "bjorn"]


def test_a_full_queue_refuses_and_the_others_do_not(queued, monkeypatch, caplog):
    monkeypatch.setitem(background.MAX_WAITING, "bots", 2)
    assert [background.enqueue("job", number, queue="bots") for number in range(3)] == [True, True, False]
    assert "is full" in caplog.text
    assert background.enqueue("job", queue="deadlines")
    assert (queued("bots"), background.queue_length("bots")) == ([("job", 0), ("job", 1)], 0)


def test_beat_can_queue_every_periodic_task_and_only_deadlines_share_their_queue(queued):
    app.loader.import_default_modules()
    scheduler = BeatScheduler(app, lazy=True)
    scheduler.merge_inplace(app.conf.beat_schedule)
    for entry in scheduler.schedule.values():
        assert entry.task in app.tasks
        scheduler.apply_entry(entry)
    assert queued("deadlines") == [("sweep_deadlines",)]
    assert len(queued("celery")) == len(scheduler.schedule) - 1 > 5


def test_the_sweeps_find_a_lost_bot_task_and_an_overdue_deadline(wall, race, queued):
    def sweep():
        tasks.sweep_deadlines()
        tasks.sweep_bots()
        return queued("deadlines"), queued("bots")

    waiting, late = race(seats=SEATS), race(clock={"move": 2})
    assert sweep() == ([], [])
    wall.passes(6)
    assert sweep() == ([("enforce_deadline", late.id)], [("play_bot", waiting.id, waiting.match.revision)])


def test_a_bot_is_called_again_only_seldom_while_its_task_may_still_be_queued(wall, race, queued):
    race(seats=SEATS)
    lengths = []
    for _ in range(12):
        wall.passes(6)
        tasks.sweep_bots()
        lengths.append(background.queue_length("bots"))
    assert lengths == [1] * 10 + [2] * 2


def test_a_bot_that_a_full_queue_refused_keeps_its_place(wall, race, queued, monkeypatch):
    table = race(seats=SEATS)
    called = table.match.bot_called
    monkeypatch.setitem(background.MAX_WAITING, "bots", 0)
    wall.passes(6)
    tasks.sweep_bots()
    assert table.match.bot_called == called


def test_a_lease_is_held_by_one_at_a_time_and_freed_after_an_error():
    with pytest.raises(ZeroDivisionError), lease("job") as first:
        with lease("job") as second, lease("other") as other:
            assert (first, second, other) == (1, 0, 1)
        assert is_leased("job")
        raise ZeroDivisionError
    assert not is_leased("job")


@pytest.mark.parametrize(("renew_seconds", "still_held"), [(0.05, True), (threading.TIMEOUT_MAX, False)])
@pytest.mark.slow
def test_a_lease_lasts_only_while_it_is_renewed(monkeypatch, renew_seconds, still_held):
    monkeypatch.setattr(leases, "LEASE_SECONDS", 2)
    monkeypatch.setattr(leases, "RENEW_SECONDS", renew_seconds)
    with lease("job"):
        time.sleep(2.2)
        assert is_leased("job") == still_held


def test_a_lease_is_taken_again_after_the_cache_was_lost(monkeypatch):
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.05)
    with lease("job"):
        cache.clear()
        wait_for(lambda: is_leased("job"), "the lease to be back")
    assert not is_leased("job")


@pytest.fixture
def ended(race):
    table = race()
    resign(match_id=table.id, user_id=table.users[0].pk)
    return table


def test_a_review_is_refused_while_the_queue_is_full_and_can_be_asked_for_later(
    api, ended, queued, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setitem(background.MAX_WAITING, "reviews", 0)
        refusal = api().post(ended.url + "review/")
    assert (refusal.status_code, "Too many reviews" in refusal.json()["detail"]) == (429, True)
    assert [api().post(ended.url + "review/").json()["status"] for _ in range(2)] == ["pending"] * 2
    assert queued("reviews") == [("review_match", ended.id)]


def test_a_review_that_failed_says_so_and_is_not_run_again_for_a_while(api, ended, queued, monkeypatch):
    api().post(ended.url + "review/")
    queued("reviews")
    monkeypatch.setattr(process_pool.REVIEWS, "run", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        archive.write_review(match_id=ended.id)
    archive.write_review(match_id=ended.id)
    for response in (api().get(ended.url + "review/"), api().post(ended.url + "review/")):
        assert (response.status_code, "has failed" in response.json()["detail"]) == (409, True)
    assert queued("reviews") == []
    long_ago = timezone.now() - timedelta(minutes=11)
    Review.objects.update(asked_at=long_ago, failed_at=long_ago)
    assert api().post(ended.url + "review/").json() == {"status": "pending"}
    assert queued("reviews") == [("review_match", ended.id)]


def test_a_review_is_pending_only_while_it_may_be_queued_or_is_running(api, ended, queued):
    def status():
        return api().get(ended.url + "review/").json()["status"]

    api().post(ended.url + "review/")
    Review.objects.update(asked_at=timezone.now() - timedelta(seconds=30))
    assert status() == "pending"
    queued("reviews")
    with lease(f"review:{ended.id}"):
        assert status() == "pending"
    assert status() == "none"


def test_a_review_that_a_worker_has_reserved_is_pending_while_it_writes_another(
    api, race, ended, queued, monkeypatch
):
    def status():
        return api().get(reserved.url + "review/").json()["status"]

    def write_slowly(*_):
        meanwhile.append(status())
        return {"chances": [], "mistakes": []}

    reserved, meanwhile = race(), []
    resign(match_id=reserved.id, user_id=reserved.users[0].pk)
    for table in (ended, reserved):
        api().post(table.url + "review/")
    Review.objects.update(asked_at=timezone.now() - timedelta(seconds=30))
    queued("reviews")
    monkeypatch.setattr(process_pool.REVIEWS, "run", write_slowly)
    archive.write_review(match_id=ended.id)
    assert (meanwhile, status()) == (["pending"], "none")
