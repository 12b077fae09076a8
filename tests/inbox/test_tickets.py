"""A live and a daily ticket together, and what their holder is told."""

import pytest

from games.realtime import broadcast
from ladder.matchmaking import queue
from tests.ladder import factories


def held(player):
    return [(ticket["ladder"], ticket["clock"]) for ticket in status(player)["tickets"]]


def status(player, **filters):
    return player.send("get", "queue/", **filters).json()


def join(player, ladder, clock):
    return player.send("post", "queue/", ladder=ladder, clock=clock).json()


def test_a_ticket_replaces_only_its_own_kind_and_says_so(astrid):
    join(astrid, "ravens", "daily")
    join(astrid, "catan", "quick")
    assert join(astrid, "ravens", "daily")["clock"] == "daily"
    assert (held(astrid), astrid.hears()) == ([("catan", "quick"), ("ravens", "daily")], [])
    assert (status(astrid)["clock"], status(astrid, clock="Daily")["clock"]) == ("quick", "daily")
    join(astrid, "ravens", "standard")
    assert held(astrid) == [("ravens", "standard"), ("ravens", "daily")]
    assert astrid.hears() == [
        "Your search for Odin's Ravens (Standard clock) has replaced your search for Catan (Quick clock)."
    ]


@pytest.mark.parametrize(
    ("query", "left"), [("", []), ("?clock=daily", ["quick"]), ("?clock=standard", ["daily"])]
)
def test_one_ticket_or_both_are_given_up(astrid, query, left):
    join(astrid, "ravens", "daily")
    join(astrid, "ravens", "quick")
    assert astrid.send("delete", "queue/?clock=weekly").status_code == 400
    assert not astrid.send("delete", f"queue/{query}").json()["waiting"]
    assert ([clock for _, clock in held(astrid)], astrid.hears()) == (left, [])


def test_each_ticket_is_paired_by_itself(astrid, bjorn, carl):
    join(astrid, "ravens", "daily")
    join(astrid, "ravens", "quick")
    daily = join(bjorn, "ravens", "daily")["match"]
    assert (status(astrid)["waiting"], status(astrid, clock="daily")["match"]) == (True, daily)
    live = join(carl, "ravens", "quick")["match"]
    assert [ticket["match"] for ticket in status(astrid)["tickets"]] == [live, daily]


def test_an_old_pairing_is_not_taken_for_the_answer_to_a_new_ticket(astrid, bjorn):
    join(astrid, "ravens", "daily")
    join(bjorn, "ravens", "daily")
    join(astrid, "ravens", "quick")
    astrid.send("delete", "queue/?clock=quick")
    assert status(astrid)["match"] is None


def test_the_others_are_counted_and_hear_of_each_change(astrid, bjorn, carl, person, monkeypatch):
    sent = []
    assert join(astrid, "catan", "quick")["others"] == 0
    monkeypatch.setattr(
        broadcast, "publish", lambda group, message: sent.append((group, message.get("frame")))
    )
    join(person("dagny"), "catan", "standard")
    assert join(bjorn, "catan", "quick")["others"] == 1
    join(carl, "catan", "quick")
    assert status(astrid)["others"] == 2
    carl.send("put", "relations/block/astrid/")
    bjorn.send("delete", "queue/")
    assert status(astrid)["others"] == 0
    assert sent.count((broadcast.user_group(astrid.user.pk), '{"type":"queue_length"}')) == 3


def test_being_away_drops_the_live_ticket_alone_and_the_holder_finds_out(astrid):
    join(astrid, "ravens", "daily")
    join(astrid, "catan", "quick")
    factories.go_away(astrid.user, minutes=6)
    queue.drop_abandoned()
    assert held(astrid) == [("ravens", "daily")]
    assert astrid.hears() == ["Your search for Catan (Quick clock) has ended, because you were away."]


def test_a_time_out_drops_a_ticket_with_its_reason(astrid, bjorn):
    join(astrid, "catan", "daily")
    for _ in range(2):
        factories.stall(astrid.user, bjorn.user)
    assert "Your search for Catan (Correspondence) has ended, because of your time-out." in astrid.hears()
