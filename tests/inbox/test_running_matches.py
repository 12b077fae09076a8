from games.matches import store
from games.models import Leaving
from tests.harness.prepared import make_match
from tests.ladder import factories

CORNERS = ("D4:12", "D4:4", "D4:8")
ISLAND = {
    "hexes": {"D4": "forest 8", "D5": "hills 6"},
    "players": [{"settlements": [corner]} for corner in CORNERS],
    "phase": "build",
}


def test_a_correspondence_match_begins_and_ends(astrid, bjorn):
    table = astrid.opens("open", game="ravens", clock="daily")
    bjorn.does("join", table)
    assert (astrid.hears(), bjorn.hears()) == (["Your correspondence match with bjorn has begun."], [])
    bjorn.does("abort", table)
    assert (astrid.hears(), bjorn.hears()) == (["Your match with bjorn has ended."], [])


def test_a_player_who_runs_out_of_time_is_told_as_well(astrid, bjorn):
    factories.stall(astrid.user, bjorn.user)
    assert astrid.hears() == ["Your match with bjorn has ended."]
    (notice,) = bjorn.inbox()
    assert (notice["kind"], notice["subject"], notice["match"]["ending"]) == ("ended", "astrid", "timeout")


def test_a_forfeit_for_a_missed_first_move_is_not_called_too_many_timeouts(astrid, bjorn, carl):
    names = ["astrid", "bjorn", "carl"]
    match = make_match("catan", names, ISLAND, clock="quick", moved=False, no_show="forfeit")
    store.change(match, lambda draft: draft.leave(1, Leaving.TIMEOUT))
    assert bjorn.hears() == ["You made no first move in time, and a bot took your seat."]
    assert astrid.hears() == ["bjorn made no first move in time, and a bot took the seat."]


def test_a_seat_is_lost_taken_back_and_given_up(astrid, bjorn, carl):
    match = make_match("catan", ["astrid", "bjorn", "carl"], ISLAND, clock="daily")
    store.change(match, lambda draft: draft.leave(1, Leaving.TIMEOUT))
    assert bjorn.hears() == ["You ran out of time too often, and a bot took your seat."]
    assert astrid.hears() == ["bjorn ran out of time too often, and a bot took the seat."]
    bjorn.does("return", match)
    assert (astrid.hears(), bjorn.hears()) == (["bjorn took the seat back from the bot."], [])
    bjorn.does("resign", match)
    assert carl.hears() == ["bjorn resigned, and a bot took the seat."]
    carl.does("resign", match)
    assert (astrid.hears()[-1], bjorn.hears()) == ("Your match with bjorn, carl has ended.", [])


def test_only_the_latest_word_about_a_pause_is_kept(astrid, bjorn):
    match = make_match("catan", ["astrid", "bjorn", "bot:easy"], ISLAND, clock="daily")
    route = f"matches/{match}/pause/"
    astrid.does("pause", match)
    assert bjorn.hears() == ["astrid asks for a pause."]
    bjorn.send("delete", route)
    assert astrid.hears() == ["bjorn declined the pause."]
    astrid.does("pause", match)
    astrid.send("delete", route)
    assert bjorn.hears() == ["astrid no longer asks for a pause."]
    astrid.does("pause", match)
    bjorn.does("pause", match)
    assert astrid.hears() == ["bjorn paused the match."]
    astrid.does("resume", match)
    assert [notice["text"] for notice in bjorn.inbox()] == ["astrid ended the pause. The clocks are running."]
