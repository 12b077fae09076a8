from random import Random

import orjson
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.bots import event_cache
from games.bots.decisions import prepare_job
from games.catalogue import Observation
from games.matches import store
from games.storage.moves import events_of
from tests.harness.playing import begin, play_on

MEMORY = 25


@pytest.fixture(autouse=True)
def _short_memory(monkeypatch):
    monkeypatch.setattr(event_cache, "BOT_MEMORY", MEMORY)
    event_cache._histories.clear()


def told(match, seat):
    return prepare_job(match, seat, "easy")._replace(bot=lambda observation, _: observation).run()


def stored(match, seat):
    history = [events for _, events in events_of(match, match.version - MEMORY, match.version)]
    return Observation.of(match.rules, match.state, seat, history)


@pytest.mark.parametrize("game", ["ravens", "catan"])
def test_each_seat_is_told_exactly_what_it_saw_of_the_stored_moves(
    db, django_capture_on_commit_callbacks, game
):
    match_id, random, earlier, with_secrets = begin(game, options={}), Random(1), [], 0
    while not (match := store.load(match_id)).has_ended and match.version < 120:
        # An older copy of the match can be asked about too, by a hint that was overtaken.
        for asked in (match, *random.sample(earlier, bool(earlier) and random.random() < 0.1)):
            observations = [told(asked, seat.number) for seat in match.seat_list]
            assert observations == [stored(asked, seat.number) for seat in match.seat_list]
            with_secrets += any(each.events != observations[0].events for each in observations)
        earlier.append(match)
        # Moves that are not announced here stand for those of another process.
        with django_capture_on_commit_callbacks(execute=random.random() < 0.7):
            play_on(match_id, random.choice([1] * 12 + [2, 3, MEMORY + 1]))
    assert with_secrets > 3


def test_moves_of_this_process_are_not_read_back_and_an_ended_match_is_forgotten(
    db, django_capture_on_commit_callbacks
):
    match_id = begin("ravens")
    told(store.load(match_id), 0)
    with django_capture_on_commit_callbacks(execute=True):
        match = store.load(play_on(match_id, 5))
    with CaptureQueriesContext(connection) as queries:
        assert orjson.loads(event_cache.seen_by(match, 0))
    assert len(queries) == 0
    with django_capture_on_commit_callbacks(execute=True):
        store.change(match_id, lambda draft: draft.abort("operator"))
    assert not event_cache._histories


def test_only_the_matches_used_last_are_kept(race, monkeypatch):
    monkeypatch.setattr(event_cache, "MAX_MATCHES", 2)
    first, second, third = (race().match for _ in range(3))
    for match in (first, second, first, third):
        event_cache.seen_by(match, 0)
    assert list(event_cache._histories) == [first.id, third.id]
