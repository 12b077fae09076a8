"""Standing orders: the site declines and rolls for a player, without giving their hand away."""

import orjson
import pytest

from games.matches import actions
from games.matches.draft import ORDER_DELAY_SECONDS
from games.matches.presentation import in_full, update_parts
from games.matches.standing_orders import set_orders
from games.refusals import Conflict, Malformed, NotSeated
from tests.games.conftest import Table
from tests.harness.playing import begin

SHORTEST, LONGEST = ORDER_DELAY_SECONDS
ALONE = ("bot:easy", "bjorn", "bot:easy")


def order(table, seat, *orders):
    return set_orders(match_id=table.id, user_id=table.users[seat].pk, orders=orders)


def lines(table):
    return [str(move) for move in table.match.moves.order_by("number")]


def bot_plays(table, seat, text):
    return actions.make_bot_move(match_id=table.id, seat=seat, text=text, version=table.match.version)


@pytest.mark.parametrize("clock", ["none", "standard", "daily"])
def test_among_people_an_unpayable_offer_is_declined_after_a_short_delay(wall, island, clock):
    table = island(clock=clock)
    for seat in (1, 2):
        order(table, seat, "decline_unaffordable")
    table.play(0, "offer wood for ore")
    wall.passes(SHORTEST - 0.01)
    assert table.enforce().version == 1
    wall.passes(LONGEST)
    table.enforce()
    assert lines(table) == ["0 offer wood for ore", "2 decline"]
    assert not table.match.moves.filter(by_default=True).exists()
    assert table.match.clocks[1].deadline == table.match.deadline


def test_the_delay_varies(wall, island):
    table, delays = island(), set()
    order(table, 2, "decline_unaffordable")
    for _ in range(5):
        delays.add(table.play(0, "offer wood for ore").deadline - wall.now)
        table.play(0, "withdraw")
    assert len(delays) == 5 and all(SHORTEST <= delay <= LONGEST for delay in delays)


def test_a_pending_order_is_known_to_its_seat_alone(wall, island):
    def seen_by_others(*orders):
        table = island(clock="standard", secret="00")
        order(table, 2, *orders)
        match = table.play(0, "offer wood for ore")
        head, tails = update_parts(match, ())
        ids = [user.pk for user in table.users]
        own = orjson.loads(head + tails.pop(str(ids[2])))["match"]
        assert (own["orders"], own["order_pending"]) == (list(orders), bool(orders))
        shown = [orjson.loads(head + tail)["match"] for tail in tails.values()]
        shown += [in_full(match, user_id) for user_id in (None, *ids[:2])]
        return [{**each, "id": "", "created_at": ""} for each in shown]

    assert seen_by_others("decline_unaffordable") == seen_by_others()


def test_alone_with_bots_an_order_is_followed_at_once(wall, island):
    table = island(({"wood": 2}, {}, {}), seats=ALONE)
    order(table, 1, "decline_unaffordable")
    bot_plays(table, 0, "offer wood for ore")
    assert lines(table) == ["0 offer wood for ore", "1 decline"]
    assert table.match.bot_called is not None


def test_a_new_order_applies_to_the_offer_on_the_table_and_can_be_taken_back_in_time(wall, island):
    table = island()
    table.play(0, "offer wood for ore")
    order(table, 1, "decline_from:0")
    order(table, 2, "decline_from:0")
    order(table, 2, "decline_from:1")
    wall.passes(LONGEST)
    table.enforce()
    assert lines(table)[1:] == ["1 decline"]


def test_the_player_can_answer_before_the_order_does(wall, island):
    table = island()
    order(table, 1, "decline_from:0")
    table.play(0, "offer wood for ore")
    table.play(1, "accept")
    wall.passes(LONGEST)
    assert table.enforce().version == 2


@pytest.mark.parametrize(
    ("cards", "at_once", "later"), [([], True, True), (["point"], False, True), (["knight"], False, False)]
)
def test_the_site_rolls_unless_a_card_could_be_played_and_hides_that_a_card_is_a_point(
    wall, db, cards, at_once, later
):
    players = [{"settlements": ["D4:12"]}, {"settlements": ["D4:4"], "cards": cards}, {}]
    position = {"hexes": {"D4": "forest 8", "D5": "hills 6"}, "players": players, "phase": "build"}
    table = Table("catan", position, clock="standard")
    order(table, 1, "roll")
    table.play(0, "end")
    assert ("1 roll" in lines(table)) == at_once
    wall.passes(LONGEST)
    table.enforce()
    assert ("1 roll" in lines(table)) == later


@pytest.mark.slow
def test_orders_do_not_keep_an_absent_player_from_losing_the_seat(wall, island):
    table = island(clock={"move": 10})
    order(table, 0, "roll")
    for _ in range(40):
        match = table.match
        if match.seat_list[0].left:
            break
        seat = match.rules.ready_seats(match.state)[0]
        if seat:
            table.play(seat, match.rules.write_move(match.rules.default_move(match.state, seat)))
        else:
            wall.passes(11)
            table.enforce()
    assert (table.match.seat_list[0].left, table.match.clocks[0].timeouts) == ("timeout", 3)


def test_an_order_comes_before_a_deadline_that_is_nearer_than_its_delay(wall, db, monkeypatch):
    monkeypatch.setattr("games.matches.draft.ORDER_DELAY_SECONDS", (4, 4))
    players = [{}, {"cards": ["point"]}, {}]
    position = {"hexes": {"D4": "forest 8", "D5": "hills 6"}, "players": players, "phase": "build"}
    table = Table("catan", position, clock={"move": 2})
    order(table, 1, "roll")
    table.play(0, "end")
    wall.passes(2)
    assert table.enforce().clocks[1].timeouts == 0
    assert lines(table) == ["0 end", "1 roll"]


def test_the_api_starts_with_no_orders_and_reads_them_as_people_type(api, island):
    table = island()
    client = api(table.users[1])
    assert client.get(table.url).json()["orders"] is None
    for _ in range(2):
        reply = client.put(table.url + "orders/", {"orders": [" Roll", "decline_from: 2", "roll"]}).json()
    assert (reply["orders"], reply["revision"]) == (["decline_from:2", "roll"], 2)
    assert api().get(table.url).json()["orders"] is None


@pytest.mark.parametrize("name", ["dance", "decline_from", "decline_from:1", "decline_from:3", "roll:0"])
def test_an_unknown_order_is_refused_and_the_old_ones_stay(island, name):
    table = island()
    order(table, 1, "roll")
    with pytest.raises(Malformed, match="decline_unaffordable, roll, decline_from:0, decline_from:2"):
        order(table, 1, name)
    assert table.match.seat_list[1].orders == ["roll"]


def test_orders_need_a_seat_in_a_running_match(island, make_user):
    table = island()
    with pytest.raises(NotSeated):
        set_orders(match_id=table.id, user_id=make_user("eirik").pk, orders=[])
    actions.abort(match_id=table.id)
    with pytest.raises(Conflict):
        order(table, 0, "roll")


def test_a_game_with_no_orders_has_none_to_give(db, make_user):
    with pytest.raises(Malformed):
        set_orders(match_id=begin("ravens"), user_id=make_user("astrid").pk, orders=["roll"])
