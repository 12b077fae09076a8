from itertools import permutations, product

import pytest

from catan.bots.phases.trading import MOST_CARDS_LOST
from catan.engine import RULES
from tests.catan.bots.scenario import BotScenario, every_level, every_planning_level
from tests.catan.scenario import RESOURCES

NEARLY_A_CITY = {"hand": {"wool": 2, "grain": 2, "ore": 2}}
STOCKED = {"hand": {"wood": 3, "ore": 3}}


def offered(terms, west=NEARLY_A_CITY, east=STOCKED, **keys):
    return BotScenario(west, east, turn=1, **keys).play(f"1 offer {terms}")


@every_level
def test_a_useful_trade_is_accepted_and_a_harmful_one_is_not(level):
    assert offered("ore for wool").advice(level) == "accept"
    assert offered("wood for grain").advice(level) != "accept"


@every_level
@pytest.mark.parametrize("keys", [{"largest_army": 1, "longest_road": 1}, {"options": {"target": 4}}])
def test_the_leader_is_not_fed(level, keys):
    assert offered("ore ore for wool", **keys).advice(level) == "decline"


@every_level
def test_nothing_is_offered_when_only_the_leader_could_accept(level):
    # Only `expert` weighs whether a better price is needed to find a taker.
    price = "wool wool" if level == "expert" else "wool"
    assert BotScenario(NEARLY_A_CITY, {"hand": {"ore": 6}}, deck={}).advice(level) == f"offer {price} for ore"
    scenario = BotScenario(NEARLY_A_CITY, {"hand": {"ore": 6}}, deck={}, largest_army=1, longest_road=1)
    assert scenario.advice(level) == "end"


@every_planning_level
def test_an_accepted_offer_is_confirmed_with_the_seat_that_is_behind(level):
    scenario = BotScenario(NEARLY_A_CITY, STOCKED, STOCKED, largest_army=1)
    assert scenario.play("0 offer wool for ore", "1 accept", "2 accept").advice(level) == "confirm 2"


@every_level
def test_a_greedy_counter_is_turned_down(level):
    scenario = BotScenario(NEARLY_A_CITY, STOCKED).play("0 offer wool for ore", "2 decline")
    assert scenario.play("1 counter ore for wool wool grain").advice(level) == "withdraw"


@every_planning_level
def test_a_near_miss_is_countered_once(level):
    scenario = offered("wood for wool", east={"hand": {"wood": 3, "ore": 5}})
    assert scenario.advice(level) == "counter wool for ore"
    scenario.play("0 counter wool for ore", "1 withdraw", "1 offer wood for wool")
    assert not scenario.advice(level).startswith("counter")


@every_level
def test_lopsided_trades_soon_stop_even_if_each_looks_good(level):
    scenario = BotScenario({"hand": {"wool": 14}}, {"hand": {"grain": 5, "ore": 5}}, turn=1)
    for card in ("grain", "ore") * 5:
        scenario.play(f"1 offer {card} for wool wool")
        scenario.play(
            *(["0 accept", "1 confirm 0"] if scenario.advice(level) == "accept" else ["1 withdraw"])
        )
    assert 14 - MOST_CARDS_LOST <= sum(scenario.hands[0].values()) < 14


@every_level
def test_an_ignored_bot_asks_less_and_less(level):
    scenario = BotScenario(NEARLY_A_CITY, {"hand": {"ore": 6}}, hexes={"B3": "pasture"}, deck={})
    offers = []
    for _ in range(16):
        moves = [move for move in scenario.turn_of(level) if move.startswith("offer")]
        assert len(set(moves)) == len(moves) <= 2
        offers.append(bool(moves))
        scenario.play("0 end", "1 roll = 1 1", "1 end", "2 roll = 1 1", "2 end", "0 roll = 1 1")
    assert offers[0]
    assert sum(offers[8:]) == 2


@every_level
def test_at_a_table_of_two_a_small_gain_is_not_worth_helping_the_rival(level):
    def accepted(seats):
        found = []
        for cards, (given, wanted) in product((1, 2), permutations(RESOURCES, 2)):
            west = {"hand": {"wood": cards, "wool": 2, "grain": 2, "ore": cards}}
            scenario = BotScenario(west, {"hand": {given: 1}}, turn=1)
            position = scenario.position
            scenario.state = RULES.read_position(
                position | {"players": position["players"][:seats], "owed": None}
            )
            found.append(scenario.play(f"1 offer {given} for {wanted}").advice(level) == "accept")
        return sum(found)

    assert 0 < accepted(2) < accepted(3)
