import pytest

from catan.bots.evaluation.yields import NO_INCOME
from catan.bots.knowledge.card_counting import CardCounter, estimate_hands, unseen_cards
from catan.bots.knowledge.seat_view import SeatView
from catan.engine.cards import counts
from tests.catan.bots.scenario import BotScenario
from tests.catan.random_play import random_game


def estimates(scenario):
    seen = SeatView(scenario.seen_by(0))
    return estimate_hands(seen, [NO_INCOME] * 3, seen.events)


@pytest.mark.parametrize("seed", range(4))
def test_the_tally_follows_every_card_that_an_event_shows(seed):
    for step in random_game(seed):
        counter = CardCounter(len(step.before.hands))
        counter.hands = [list(counts(hand)) for hand in step.before.hands]
        for event in step.events:
            counter.count_event(event.revealed())
        assert counter.hands == [list(counts(hand)) for hand in step.after.hands]


def test_an_unseen_theft_is_shared_by_the_odds_until_the_card_shows():
    scenario = BotScenario(turn=2, phase="roll").play("2 roll = 4 4", "2 end", "0 roll = 4 6", "0 end")
    scenario.play("1 roll = 1 1", "1 end", "2 roll = 3 4", "2 robber D6 1 = ore")
    assert estimates(scenario)[1] == pytest.approx([0, 0.5, 0, 0, 0.5])
    assert estimates(scenario)[2] == pytest.approx([0, 0.5, 1, 0, 0.5])
    counter = CardCounter(3)
    counter.hands[2] = estimates(scenario)[2]
    counter.count_event({"type": "discard", "seat": 2, "cards": {"ore": 1}})
    assert counter.hands[2] == pytest.approx([0, 0, 1, 0, 0])


def test_cards_from_before_its_memory_are_guessed_from_production():
    seen = SeatView(BotScenario(east={"hand": {"wood": 3}}).seen_by(0))
    assert estimate_hands(seen, [[0, 0, 0, 0, 10, 0]] * 3, [])[1] == pytest.approx([0.2, 0.2, 0.2, 0.2, 2.2])


def test_own_cards_and_played_knights_are_not_expected_in_the_deck():
    scenario = BotScenario({"cards": ["point", "point", "monopoly"]}, {"knights": 4, "cards": ["point"]})
    assert unseen_cards(SeatView(scenario.seen_by(0))) == pytest.approx([10, 3, 2, 2, 1])


def test_hard_aims_a_monopoly_at_the_cards_that_it_saw_collected():
    cities = {"settlements": [], "cities": ["C5:6", "D6:6"]}
    scenario = BotScenario({"cards": ["monopoly"]}, cities, turn=1, phase="roll")
    scenario.play("1 roll = 4 4", "1 end", "2 roll = 4 4", "2 end", "0 roll = 6 6")
    assert scenario.advice("hard") == "monopoly ore"
