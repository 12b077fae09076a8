from collections import Counter
from random import Random

from catan.bots.levels import EXPERT
from catan.engine import RULES
from catan.engine.cards import MONOPOLY, ONE, ORE, POINT, WOOL, count, holds, size
from games.catalogue import Observation
from tests.catan.bots.scenario import BotScenario
from tests.catan.random_play import SEEDS, random_game


def deals(scenario, seat=0, number=200):
    search = EXPERT.search_for(scenario.seen_by(seat))
    return [search.deal(index) for index in range(number)]


def test_a_deal_shows_the_seat_what_it_saw_and_allows_its_moves():
    steps = [step for seed in (*SEEDS[:3], *SEEDS[-3:]) for step in random_game(seed)]
    for step in Random(0).sample(steps, 300):
        seen = Observation.of(RULES, step.before, step.seat, [])
        deal = EXPERT.search_for(seen).deal()
        assert RULES.view(deal, step.seat)["players"] == seen.view["players"]
        assert RULES.view(deal, step.seat)["you"]["hand"] == seen.view["you"]["hand"]
        assert size(deal.deck) == seen.view["deck_size"]
        assert set(seen.legal) <= set(RULES.legal_texts(deal, step.seat))


def test_cards_that_were_seen_to_come_are_in_every_deal():
    scenario = BotScenario(phase="roll").play("0 roll = 4 4")
    assert size(scenario.state.hands[1]) > 0
    assert {tuple(deal.hands) for deal in deals(scenario)} == {tuple(scenario.state.hands)}


def test_an_offerer_holds_what_it_offers():
    scenario = BotScenario({}, {"hand": {"ore": 2, "wood": 1}}, turn=1).play("1 offer ore ore for wool")
    assert all(holds(deal.hands[1], 2 * ONE[ORE]) for deal in deals(scenario))
    assert len({count(deal.hands[1], WOOL) for deal in deals(scenario)}) == 2


def test_a_card_that_stays_unplayed_is_more_likely_a_point():
    scenario = BotScenario({}, {"hand": {"wool": 1, "grain": 1, "ore": 1}}, turn=1).play("1 buy = knight")

    def share_of_points():
        return sum(count(deal.cards[1] + deal.fresh[1], POINT) for deal in deals(scenario)) / 200

    assert 0.1 < share_of_points() < 0.3
    events = list(scenario.events)
    for turn in range(1, 14):
        scenario.play(f"{turn % 3} end")
        events += scenario.events
        scenario.play(f"{(turn + 1) % 3} roll = 1 1")
    scenario.events = events
    assert share_of_points() > 0.5


def test_nobody_is_dealt_the_points_that_would_have_won():
    scenario = BotScenario({}, {"cards": ["knight"] * 4}, options={"target": 4})
    assert set(Counter(count(deal.cards[1], POINT) for deal in deals(scenario))) == {0, 1}


def test_cards_that_the_seat_holds_are_dealt_to_nobody_else():
    scenario = BotScenario({"cards": ["monopoly"] * 2}, {"cards": ["knight"] * 3})
    assert not any(count(deal.deck + deal.cards[1], MONOPOLY) for deal in deals(scenario))
