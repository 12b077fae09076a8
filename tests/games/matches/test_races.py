"""Two threads, each with a connection of its own, both read a match before either writes."""

import threading
from functools import partial

import pytest

from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import fast_path, rematches, seating, store
from games.matches.actions import make_move, resign
from games.models import Match, Move, Seat
from tests.harness.threads import together

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def at_once(monkeypatch):
    def run(*works):
        barrier, waited = threading.Barrier(len(works)), set()

        def when_all_have_read(write, drafts):
            if threading.get_ident() not in waited:
                waited.add(threading.get_ident())
                barrier.wait(30)
            return write(drafts)

        for writer in (store, fast_path):
            monkeypatch.setattr(writer, "_write", partial(when_all_have_read, writer._write))
        return together(*works)

    return run


def mover(table, seat, text):
    return lambda: make_move(
        match_id=table.id, user_id=table.users[seat].pk, request={"move": text, "version": 0}
    )


def test_the_same_move_from_two_tabs_is_played_once(race, at_once):
    table = race(first=(), second=(), phase="deal")
    results = at_once(mover(table, 0, "draw flight"), mover(table, 0, "draw flight"))
    assert results.count("stale") == 1
    assert (table.match.version, Move.objects.count()) == (1, 1)


def test_two_seats_moving_at_once_are_both_played(race, at_once):
    table = race(first=(), second=(), phase="deal")
    results = at_once(mover(table, 0, "draw flight"), mover(table, 1, "draw loki"))
    assert sorted(match.version for match in results) == [1, 2]
    assert [len(p["hand"]) for p in table.match.rules.write_position(table.match.state)["players"]] == [1, 1]


@pytest.mark.parametrize("attempt", range(4))
def test_a_move_and_its_own_timeout_never_both_count(wall, race, at_once, attempt):
    table = race(clock={"move": 2})
    wall.passes(3)
    works = [mover(table, 0, "fly forest"), table.enforce]
    results = at_once(*(works if attempt % 2 else works[::-1]))
    played = list(Move.objects.order_by("number").values_list("text", flat=True))
    if "stale" in results:
        assert (played[0], len(played), table.match.clocks[0].strikes) == ("end", 4, 1)
    else:
        assert (played, table.match.clocks[0].strikes) == (["fly forest"], 0)


def test_one_of_two_people_gets_the_last_seat(make_user, at_once):
    host, *guests = map(make_user, ("astrid", "bjorn", "carl"))
    table = seating.open_table(
        host=host, game=GAMES["ravens"], options={}, clock=PRESETS["none"], seats=["me", "open"]
    )
    results = at_once(*(lambda user=user: seating.join(match_id=table.id, user=user) for user in guests))
    assert results.count("conflict") == 1
    winner = guests[1 - results.index("conflict")]
    assert set(Seat.objects.values_list("user", flat=True)) == {host.pk, winner.pk}


def test_of_two_who_resign_at_once_one_loses(race, at_once):
    table = race()
    results = at_once(*(lambda user=user: resign(match_id=table.id, user_id=user.pk) for user in table.users))
    assert table.match.seat_list[results.index("conflict")].place == 1


def test_two_offers_of_a_rematch_make_one_match(race):
    table = race()
    resign(match_id=table.id, user_id=table.users[0].pk)
    results = together(
        *(lambda user=user: rematches.offer_or_accept(match_id=table.id, user=user) for user in table.users)
    )
    assert results[0].id == results[1].id
    assert sorted(Match.objects.values_list("status", flat=True)) == ["over", "running"]
