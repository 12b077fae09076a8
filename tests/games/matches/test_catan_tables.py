"""Tables for two to six, and what a program or a database of release 0.1 can still rely on."""

import pytest

from catan.game import DUEL
from games.matches import pausing
from games.matches.standing_orders import set_orders
from games.models import Match
from games.refusals import Malformed
from tests.games.conftest import Table, present
from tests.harness.playing import play_on

ROUTE = "/api/v1/matches/"
RELEASED = {"catastrophes": False, "layout": "island", "target": 10, "rounds": 60}
RELEASED_CATASTROPHES = RELEASED | {"catastrophes": True, "layout": "scattered"}
SIX = ("astrid", "bjorn", "carl", "dagny", "eirik", "frida")


@pytest.fixture
def open_table(api, make_user):
    host = api(make_user("astrid"))
    return lambda **table: host.post(ROUTE, {"game": "catan", **table}).json()


def seats(count):
    return ["me", *["open"] * (count - 1)]


@pytest.mark.parametrize(
    ("table", "count", "deal", "ladder"),
    [
        ({}, 4, "random", None),
        ({"options": {"size": "large"}}, 6, "random", None),
        ({"seats": seats(2)}, 2, "random", None),
        ({"rated": True}, 4, "random", "catan"),
        ({"rated": True, "options": RELEASED, "seats": seats(3)}, 3, "random", "catan"),
        ({"rated": True, "options": RELEASED_CATASTROPHES}, 4, "random", "catastrophes"),
        ({"rated": True, "options": {"deal": "balanced"}}, 4, "balanced", "catan"),
        ({"rated": True, "options": DUEL}, 2, "balanced", "catan-duel"),
    ],
)
def test_a_table_gets_its_seats_deal_and_ladder(open_table, table, count, deal, ladder):
    match = open_table(**table)
    assert (len(match["seats"]), match["options"]["deal"], match["ladder"]) == (count, deal, ladder)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"seats": seats(5)}, "For 5, set the option “size” to “large”."),
        ({"seats": seats(4), "options": {"size": "large"}}, "For 4, set the option “size” to “standard”."),
        ({"seats": seats(7), "options": {"size": "large"}}, "Catan is for 2–6 players."),
        ({"seats": seats(2), "rated": True}, "a rated table is for 3–4 players."),
        ({"seats": seats(3), "rated": True, "options": DUEL}, "a rated table is for 2 players."),
        ({"rated": True, "options": {"size": "large"}}, "differ from those of “catan”: size."),
        ({"rated": True, "options": DUEL | {"deal": "random"}}, "those of “catan-duel”: deal."),
    ],
)
def test_seats_that_do_not_fit_are_refused_with_what_would(open_table, table, cause):
    assert open_table(**table)["detail"].endswith(cause)


@pytest.mark.parametrize(
    ("table", "fewest"), [({}, 2), ({"rated": True}, 3), ({"options": {"size": "large"}}, 5)]
)
def test_the_host_can_begin_with_the_fewest_that_the_board_and_ladder_allow(
    api, make_user, open_table, table, fewest
):
    url = f"{ROUTE}{open_table(**table)['id']}/"
    joined = [api(make_user(name)).post(url + "join/").json() for name in SIX[1:fewest]]
    assert [match["can_start"] for match in joined] == [False] * (fewest - 2) + [True]


def test_a_large_table_begins_on_the_standard_board_only_if_the_host_asks(api, make_user):
    host, guest = api(make_user("astrid")), api(make_user("bjorn"))
    table = {"game": "catan", "options": {"size": "large", "target": 3}, "clock": "daily"}
    match_id = host.post(ROUTE, table).json()["id"]
    url = f"{ROUTE}{match_id}/"
    assert "only 1 of its seats" in host.post(url + "start/", {"resize": True}).json()["detail"]
    guest.post(url + "join/")
    assert "too large for 2 players" in host.post(url + "start/").json()["detail"]
    assert guest.post(url + "start/", {"resize": True}).status_code == 403
    for _ in range(2):
        match = host.post(url + "start/", {"resize": True}).json()
        assert (match["status"], len(match["seats"])) == ("running", 2)
    assert guest.get(url).json()["options"] == match["view"]["options"]
    assert (match["options"]["size"], match["options"]["target"]) == ("standard", 3)
    play_on(match_id)
    assert guest.get(url + "verify/").json()["fair"]
    assert "Catan · House rules" in guest.get("/players/bjorn/").content.decode()


@pytest.mark.parametrize(("ladder", "count"), [("catan", 4), ("catastrophes", 4), ("catan-duel", 2)])
def test_the_queue_deals_a_balanced_board(api, make_user, ladder, count):
    for name in SIX[:count]:
        ticket = api(make_user(name)).post("/api/v1/queue/", {"ladder": ladder, "clock": "daily"}).json()
    match = Match.objects.get(pk=ticket["match"])
    assert (match.ladder, match.options["deal"], match.seats.count()) == (ladder, "balanced", count)


def test_a_table_stored_with_the_released_options_is_played_verified_and_played_again(
    api, make_user, open_table
):
    match_id = open_table(seats=seats(3))["id"]
    Match.objects.filter(pk=match_id).update(options=RELEASED | {"target": 3})
    guests, url = [api(make_user(name)) for name in SIX[1:3]], f"{ROUTE}{match_id}/"
    assert guests[0].get(f"/matches/{match_id}/").status_code == 200
    for guest in guests:
        guest.post(url + "join/")
    play_on(match_id)
    assert guests[0].get(url + "verify/").json()["fair"]
    options = guests[0].post(url + "rematch/").json()["options"]
    assert (options["target"], options["deal"], options["size"]) == (3, "random", "standard")


def table_before_a_paired_turn(**fields):
    players = [{"settlements": [f"E{seat + 2}:12"]} for seat in range(6)]
    hexes = {f"E{number}": "forest 5" for number in range(2, 8)}
    position = {"options": {"size": "large"}, "hexes": hexes, "players": players, "phase": "build"}
    return Table("catan", position, seats=SIX, **fields)


def test_a_paired_turn_keeps_its_time_through_a_pause_and_then_times_out(wall):
    table = table_before_a_paired_turn(clock={"move": 20, "reserve": 30})
    table.play(0, "end")
    wall.passes(10)
    present(table)
    for user in table.users:
        paused = pausing.ask(match_id=table.id, user_id=user.pk).is_paused
        assert paused == (user is table.users[-1])
    wall.passes(3600)
    assert table.enforce().moves.count() == 1
    pausing.resume(match_id=table.id, user_id=table.users[0].pk)
    wall.passes(39 + pausing.RESUME_SECONDS)
    assert table.enforce().moves.count() == 1
    wall.passes(2)
    assert [str(move) for move in table.enforce().moves.order_by("number")] == ["0 end", "3 end"]


def test_the_site_ends_a_paired_turn_in_which_nothing_can_be_done(wall):
    table = table_before_a_paired_turn()
    set_orders(match_id=table.id, user_id=table.users[3].pk, orders=["end_paired_turn"])
    table.play(0, "end")
    assert [str(move) for move in table.match.moves.order_by("number")] == ["0 end", "3 end"]


def test_a_table_without_paired_turns_has_no_order_for_them(island):
    table = island()
    with pytest.raises(Malformed):
        set_orders(match_id=table.id, user_id=table.users[0].pk, orders=["end_paired_turn"])
