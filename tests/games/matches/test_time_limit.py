from collections import Counter

import pytest

from games.catalogue import GAMES
from games.core.clocks import PRESETS, Clock
from games.core.review import review_record
from games.matches import archive, deadlines, fast_path, store
from games.matches.actions import make_bot_move, make_move, read_move_request
from games.matches.presentation import summary
from games.matches.standing_orders import set_orders
from games.models import SeatOrder
from games.storage.moves import events_of
from tests.harness.playing import play_on, start_match
from tests.third_game import game as pig

LIMIT = 600
PATIENT = Clock("custom", 3000, 0)


@pytest.fixture
def start(wall, make_user, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", pig.GAME)

    def start(game, count, options=None, *, clock=PATIENT, bots=(), **spec):
        players = [*(make_user(f"player{number}") for number in range(count)), *bots]
        spec |= {"game": GAMES[game], "options": options or {}, "clock": clock, "seating": SeatOrder.GIVEN}
        return start_match(players=players, time_limit_at=wall.now + LIMIT, **spec)

    return start


def move_harmlessly(match):
    seat = match.rules.ready_seats(match.state)[0]
    text = match.rules.write_move(match.rules.default_move(match.state, seat))
    if match.seat_list[seat].level:
        return make_bot_move(match_id=match.id, seat=seat, text=text, version=match.version)
    request = {"move": text, "version": match.version}
    return make_move(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)


def move_until(match, condition):
    for _ in range(400):
        if condition(match):
            return match
        match = move_harmlessly(match)
    raise AssertionError("The match never got there.")


def finish(match):
    return move_until(match, lambda match: match.has_ended)


def count_by_seat(match, kind):
    events = (event for _, events in events_of(match, 0, match.version) for event in events)
    return Counter(event.public["seat"] for event in events if event.type == kind)


@pytest.mark.parametrize(("count", "options"), [(3, {}), (4, {"catastrophes": True}), (5, {"size": "large"})])
@pytest.mark.parametrize("seat", [0, 2])
def test_catan_finishes_the_round_under_way(wall, start, count, options, seat):
    match = move_until(start("catan", count, options), lambda m: (m.state.round, m.state.turn) == (2, seat))
    wall.passes(LIMIT)
    match = finish(match)
    assert (match.status, match.ending) == ("over", "time_limit")
    assert count_by_seat(match, "roll") == dict.fromkeys(range(count), 2)
    assert [seat.place for seat in match.seat_list] == match.rules.standing(match.state)


def test_a_limit_in_the_setup_leaves_everybody_one_turn(wall, start):
    match = start("catan", 3)
    wall.passes(LIMIT)
    assert count_by_seat(finish(match), "roll") == {0: 1, 1: 1, 2: 1}


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("finished", "turns"), [(0, 1), (1, 1), (2, 2), (3, 2)])
def test_ravens_ends_on_equal_turns(wall, start, first, finished, turns):
    match = start("ravens", 2, first=first)
    match = move_until(match, lambda match: sum(clock.turns for clock in match.clocks) == finished)
    wall.passes(LIMIT)
    match = finish(match)
    assert (match.ending, count_by_seat(match, "end")) == ("time_limit", {0: turns, 1: turns})


def test_a_game_that_knows_no_rounds_ends_on_equal_turns_even_by_a_bots_move(wall, start):
    match = move_until(start("pig", 2, bots=["easy"]), lambda match: match.version == 4)
    wall.passes(LIMIT)
    match = finish(match)
    assert (match.ending, count_by_seat(match, "hold")) == ("time_limit", {0: 2, 1: 2, 2: 2})


def test_the_summary_counts_down_but_not_in_an_outage(wall, start):
    match = start("pig", 2)
    wall.passes(LIMIT - 10)
    assert summary(match, None)["time_limit"] == 10
    wall.passes_in_an_outage(LIMIT)
    match = move_until(match, lambda match: match.version == 4)
    assert summary(match, None)["time_limit"] >= 8
    wall.passes(20)
    assert summary(match, None)["time_limit"] == 0
    assert summary(finish(match), None)["time_limit"] is None


def test_the_fast_path_leaves_the_last_move_to_the_general_way(
    wall, start, django_capture_on_commit_callbacks
):
    def hold(match, seat):
        request = {"move": "hold", "version": seat}
        move = read_move_request(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)
        return fast_path.try_moves([move])[0]

    with django_capture_on_commit_callbacks(execute=True):
        match = start("pig", 2)
    wall.passes(LIMIT)
    with django_capture_on_commit_callbacks(execute=True):
        match = hold(match, 0)
    assert (match.version, hold(match, 1)) == (1, None)
    assert move_harmlessly(match).ending == "time_limit"


def test_default_moves_stop_at_the_end(wall, start):
    match = move_until(start("catan", 3), lambda m: (m.state.phase, m.state.turn) == ("roll", 2))
    wall.passes(PATIENT.move + 20)
    match = deadlines.enforce(match_id=match.id)
    assert (match.ending, count_by_seat(match, "roll")) == ("time_limit", {0: 1, 1: 1, 2: 1})


def test_a_standing_order_does_not_roll_for_a_round_that_is_not_played(wall, start):
    match = move_until(start("catan", 3), lambda m: (m.state.phase, m.state.turn) == ("roll", 2))
    match = set_orders(match_id=match.id, user_id=match.seat_list[0].user_id, orders=["roll"])
    wall.passes(LIMIT)
    assert count_by_seat(finish(match), "roll") == {0: 1, 1: 1, 2: 1}


def test_reaching_the_goal_in_the_last_round_wins_as_usual(wall, start):
    position = {"target": 20, "banked": [0, 15], "bonuses": [1, 1], "turn": 1, "pot": 5}
    match = start("pig", 2, position=position)
    wall.passes(LIMIT)
    assert finish(match).ending == "played"


@pytest.mark.slow
@pytest.mark.parametrize(("game", "count", "moves"), [("ravens", 2, 16), ("catan", 4, 22)])
def test_such_a_match_is_rated_replayed_verified_and_reviewed(api, wall, start, game, count, moves):
    ladder = GAMES[game].ladders[0]
    match = start(game, count, ladder.options, clock=PRESETS["daily"], ladder=ladder.name)
    play_on(match.id, moves)
    wall.passes(LIMIT)
    match = store.load(play_on(match.id))
    url = f"/api/v1/matches/{match.id}/"
    assert api().get(url + "verify/").json()["fair"]
    replay = api().get(url + "replay/").json()
    assert (replay["ending"], replay["places"]) == ("time_limit", match.rules.standing(match.state))
    assert None not in [seat.rating_change for seat in match.seat_list]
    assert "mistakes" in review_record(GAMES[game], archive.record_of(match))
