"""Who is told what before a match begins, and what the host can then do."""

import pytest

from games.matches import actions, deadlines, site_time, store
from games.models import Match
from tests.ladder import factories


def test_a_challenge_and_its_answers_reach_only_the_other_side(astrid, bjorn):
    table = astrid.opens("@bjorn", game="ravens")
    assert (astrid.hears(), [notice["text"] for notice in bjorn.inbox()]) == ([], ["astrid challenges you."])
    bjorn.does("leave", table)
    bjorn.does("leave", table)
    assert (astrid.hears(), bjorn.hears()) == (["bjorn declined the invitation."], [])

    astrid.does("leave", astrid.opens("@bjorn", game="ravens"))
    assert (astrid.hears(), bjorn.hears()) == ([], ["astrid closed the table."])


@pytest.mark.parametrize(("accepts", "how"), [(False, "declined"), (True, "left")])
def test_a_named_seat_is_held_when_its_player_goes(astrid, bjorn, carl, accepts, how):
    table = astrid.opens("@bjorn", "@carl")
    if accepts:
        bjorn.does("join", table)
    seat = bjorn.does("leave", table)["seats"][1]
    assert (seat["kind"], seat["held"], seat["vacated"]) == ("open", True, {"name": "bjorn", "how": how})
    assert astrid.hears() == ["bjorn left the table." if accepts else "bjorn declined the invitation."]


def test_only_the_host_lets_a_stranger_take_a_held_seat(astrid, bjorn, carl):
    table = astrid.opens("@bjorn", "bot:easy")
    bjorn.does("leave", table)
    carl.does("join", table, status=409)
    assert carl.send("get", "matches/", lobby=True).json()["results"] == []
    carl.does("seats", table, number=1, seat="open", status=403)
    astrid.does("seats", table, number=1, seat="open")
    assert len(carl.send("get", "matches/", lobby=True).json()["results"]) == 1
    assert carl.does("join", table)["status"] == "running"


def test_whoever_declined_can_change_their_mind_while_the_seat_is_held(astrid, bjorn):
    table = astrid.opens("@bjorn", "bot:easy")
    bjorn.does("leave", table)
    assert bjorn.does("join", table)["status"] == "running"


def test_a_strangers_seat_is_open_again(astrid, bjorn):
    table = astrid.opens("open", "open")
    bjorn.does("join", table)
    assert astrid.hears() == ["bjorn took a seat at your table."]
    assert not bjorn.does("leave", table)["seats"][1]["held"]
    assert astrid.hears() == ["bjorn left the table."]


def test_the_host_gives_a_seat_to_another_and_then_to_a_bot(astrid, bjorn, carl):
    table = astrid.opens("@bjorn", "bot:easy")
    invited = astrid.does("seats", table, number=1, seat=" @Carl ")
    assert astrid.does("seats", table, number=1, seat="@carl")["revision"] == invited["revision"]
    assert (bjorn.hears(), carl.hears()) == (["astrid withdrew the invitation."], ["astrid challenges you."])
    assert astrid.does("seats", table, number=1, seat="bot:hard")["status"] == "running"
    assert carl.hears() == ["astrid gave your seat to a bot."]


def test_a_seat_is_not_reassigned_against_the_rules(astrid, bjorn, carl, person):
    person("visitor", is_guest=True)
    table = astrid.opens("open", "@carl", "open", rated=True)
    before = bjorn.does("join", table)["revision"]
    for number, seat, status, cause in [
        (1, "open", 409, "bjorn has taken"),
        (9, "open", 404, "no such seat"),
        (3, "@carl", 400, "two seats"),
        (3, "me", 400, "two seats"),
        (3, "@nobody", 400, "no player called"),
        (3, "bot:easy", 400, "cannot share"),
        (3, "@visitor", 403, "is a guest"),
    ]:
        assert cause in astrid.does("seats", table, number=number, seat=seat, status=status)["detail"]
    assert store.load(table).revision == before


def test_bots_take_a_friends_seat_only_if_asked_to_and_the_friend_is_told(astrid, bjorn):
    table = astrid.opens("@bjorn", "open")
    assert astrid.does("bots", table, keep_invited=True)["seats"][1]["name"] == "bjorn"
    astrid.does("bots", table, keep_invited=True, status=409)
    assert astrid.does("bots", table)["status"] == "running"
    assert bjorn.hears() == ["astrid gave your seat to a bot."]


@pytest.mark.parametrize("rated", [False, True])
def test_the_host_starts_with_the_seats_that_are_taken(astrid, bjorn, carl, person, rated):
    dagny = person("dagny")
    table = astrid.opens("@dagny", "open", "open", rated=rated)
    assert "only 1" in astrid.does("start", table, status=409)["detail"]
    assert bjorn.does("join", table)["can_start"] == (not rated)
    assert carl.does("join", table)["can_start"]
    carl.does("start", table, status=403)
    match = astrid.does("start", table)
    assert sorted(seat["name"] for seat in match["seats"]) == ["astrid", "bjorn", "carl"]
    assert (match["status"], len(match["view"]["players"])) == ("running", 3)
    assert [seat["rating"] for seat in match["seats"]] == [1500 if rated else None] * 3
    assert astrid.does("start", table)["revision"] == match["revision"]
    assert dagny.hears() == ["astrid started the match without you."]


@pytest.mark.parametrize("action", ["start", "bots"])
@pytest.mark.parametrize(("seat", "news"), [("open", "lost your seat."), ("@bjorn", "Accept again to play.")])
def test_an_absent_player_and_the_table_learn_why_nothing_began(astrid, bjorn, action, seat, news):
    table = astrid.opens(seat, "bot:easy", "open")
    bjorn.does("join", table)
    factories.go_away(bjorn.user, minutes=1)
    assert astrid.does(action, table)["status"] == "open"
    assert [text.endswith(news) for text in bjorn.hears()] == [True]
    assert [text.endswith("so the match has not begun.") for text in astrid.hears()] == [True]


def test_a_pairing_tells_the_player_and_the_tables_that_they_leave(astrid, bjorn, carl, person):
    bjorn.does("join", astrid.opens("open", "open"))
    carl.does("join", bjorn.opens("open", "open"))
    for player in (astrid, bjorn):
        player.hears()
    for player in (bjorn, person("dagny")):
        player.send("post", "queue/", ladder="ravens")
    assert astrid.hears() == ["bjorn left the table to play a ranked match."]
    assert carl.hears() == ["bjorn’s table was closed, because its host began a ranked match."]
    assert sorted(bjorn.hears()) == [
        "You lost your seat at astrid’s table, because your ranked match began.",
        "Your open table was closed, because your ranked match began.",
    ]


def test_a_block_is_not_named_as_the_reason(astrid, bjorn, carl):
    table = astrid.opens("open", "open", "open")
    bjorn.does("join", table)
    carl.does("join", table)
    astrid.send("put", "relations/block/bjorn/")
    assert bjorn.hears() == ["astrid removed you from the table."]
    assert carl.hears() == ["bjorn is no longer at the table."]


def test_everybody_learns_that_a_table_has_expired(astrid, bjorn):
    table = astrid.opens("@bjorn", "open")
    Match.objects.update(deadline=site_time.last_known_up() - 10)
    deadlines.enforce(match_id=table)
    news = ["astrid’s table was closed, because its seats were not filled in time."]
    assert (astrid.hears(), bjorn.hears()) == (news, news)


def test_a_moderators_act_is_kept_but_not_announced_a_second_time(astrid, bjorn):
    actions.abort(match_id=astrid.opens("open", "open"))
    match = factories.result(astrid.user, bjorn.user)
    astrid.hears()
    actions.annul(match_id=match.id)
    actions.reinstate(match_id=match.id)
    assert astrid.hears() == []
    assert [notice["text"] for notice in astrid.inbox() if "moderator" in notice["text"]] == [
        "A moderator reinstated your match of Odin's Ravens, so it counts again.",
        "A moderator annulled your match of Odin's Ravens, so it no longer counts.",
        "A moderator closed astrid’s table.",
    ]


def test_a_rematch_is_offered_withdrawn_and_declined(astrid, bjorn):
    last = factories.result(astrid.user, bjorn.user).id
    astrid.hears(), bjorn.hears()
    offer = astrid.does("rematch", last)
    assert (offer["rematch_of"], bjorn.hears()) == (last, ["astrid offers a rematch."])
    astrid.does("leave", offer["id"])
    assert bjorn.hears() == ["astrid withdrew the offer of a rematch."]
    closed = bjorn.does("leave", astrid.does("rematch", last)["id"])
    assert [seat["vacated"] for seat in closed["seats"] if seat["vacated"]] == [
        {"name": "bjorn", "how": "declined"}
    ]
    assert (astrid.hears(), bjorn.hears()) == (["bjorn declined the rematch."], [])
