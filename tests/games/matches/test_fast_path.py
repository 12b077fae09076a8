from datetime import UTC, datetime
from random import Random

import pytest
from django.utils import timezone

from games.catalogue import GAMES, Observation
from games.core.clocks import PRESETS
from games.matches import fast_path, match_cache, store
from games.matches.actions import make_move, read_move_request, resign
from games.models import Match, Move, Seat
from games.refusals import NotSeated
from games.rules import IllegalMove
from tests.harness.playing import NAMES, SHORT, start_match

pytestmark = pytest.mark.django_db(transaction=True)


def rows_of(match_id):
    """Everything stored of a match, apart from the ids."""
    queries = (
        Match.objects.filter(pk=match_id),
        Seat.objects.filter(match=match_id).order_by("number"),
        Move.objects.filter(match=match_id).order_by("-number")[:2],
    )
    return [{**row, "id": None, "match_id": None} for query in queries for row in query.values()]


def duplicate(match):
    copy = Match.objects.create(**{**Match.objects.values().get(pk=match.id), "id": "a" * 12})
    for seat in Seat.objects.filter(match=match).values():
        Seat.objects.create(**{**seat, "id": None, "match_id": copy.id})
    return copy


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.slow
def test_the_fast_path_and_the_general_writer_leave_the_same_rows(game, wall, make_user, monkeypatch):
    moment = datetime(2026, 1, 2, 3, 4, 5, 678901, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    monkeypatch.setattr(Match._meta.get_field("secret"), "get_default", lambda: "07" * 32)
    people = [make_user(name) for name in NAMES[: min(3, GAMES[game].rules.seat_counts[-1])]]
    match = start_match(game=GAMES[game], options=SHORT[game], clock=PRESETS["standard"], players=people)
    other, random = duplicate(match), Random(1)
    while not match.has_ended:
        wall.passes(random.random() * 3)
        seat = match.rules.ready_seats(match.state)[0]
        text = GAMES[game].bots["baseline"](Observation.of(match.rules, match.state, seat, ()), random)
        request = {"move": text, "version": match.version, "salt": f"salt{seat}"}
        move = read_move_request(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)
        expected = store.change(other.id, move.edit)
        [stored] = fast_path.try_moves([move])
        assert (stored is None) == expected.has_ended
        match = stored or store.change(match.id, move.edit)
        assert rows_of(match.id) == rows_of(other.id)
    assert match.version > 30


@pytest.mark.parametrize(
    "also",
    [
        lambda match: setattr(match, "spectators", False),
        lambda match: setattr(match.seat_list[1], "rating", 1234),
        lambda match: match.options.update(new=1),
    ],
)
def test_a_move_that_changes_more_is_left_to_the_general_writer_and_other_processes_notice(race, also):
    def edit(draft):
        draft.play(0, draft.match.rules.read_move("fly forest"))
        also(draft.match)

    table = race()
    cached, before = match_cache.get(table.id), rows_of(table.id)
    assert fast_path.try_moves([fast_path.PendingMove(table.id, edit, 0)]) == [None]
    assert rows_of(table.id) == before
    assert (cached.spectators, cached.seat_list[1].rating, cached.options.get("new")) == (True, None, None)

    store.change(table.id, edit)
    match_cache.put(cached)
    after = table.play(0, "end")
    assert (after.spectators, after.seat_list[1].rating, after.options.get("new")) != (True, None, None)


def test_a_move_takes_no_read_when_this_process_made_the_last_one(race, django_assert_max_num_queries):
    table = race()
    table.play(0, "fly forest")
    with django_assert_max_num_queries(4) as captured:
        make_move(match_id=table.id, user_id=table.users[0].pk, request={"move": "end", "version": 1})
    assert not [query for query in captured if query["sql"].startswith("SELECT")]


def test_the_cache_never_overrules_the_database(race):
    table = race()
    outdated = table.play(0, "fly forest")
    resign(match_id=table.id, user_id=table.users[1].pk)
    match_cache.put(outdated)
    with pytest.raises(IllegalMove, match="over"):
        table.play(0, "end")
    assert Move.objects.count() == 1


def test_after_another_process_has_moved_one_row_is_read(race, django_assert_max_num_queries):
    table = race()
    outdated = table.play(0, "fly forest")
    table.play(0, "fly wheat")
    match_cache.put(outdated)
    with django_assert_max_num_queries(5) as captured:
        match = make_move(match_id=table.id, user_id=table.users[0].pk, request={"move": "end", "version": 2})
    assert len([query for query in captured if query["sql"].startswith("SELECT")]) == 1
    assert match.rules.write_position(match.state)["players"][0]["raven"] == "N2"


def test_a_seat_that_changed_hands_on_another_process_is_noticed(island):
    table = island()
    outdated = table.play(0, "offer wood for ore")
    table.play(2, "decline")
    resign(match_id=table.id, user_id=table.users[1].pk)
    match_cache.put(outdated)
    with pytest.raises(NotSeated):
        table.play(1, "accept")
