from random import Random

import pytest

from catan.bots import BOTS
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.knowledge.trade_history import TradeHistory
from catan.bots.phases.trading import MOST_CARDS_LOST
from catan.engine import RULES
from catan.game import GAME
from tests.catan.bots.phases.test_trading import STOCKED, offered
from tests.catan.bots.scenario import BotScenario, every_level
from tests.catan.scenario import RESOURCES


@every_level
def test_a_needed_card_is_bought_with_a_spare_one(level):
    assert offered("ore for any").advice(level) == "counter wool for ore"


@every_level
def test_a_spare_card_is_sold_for_a_needed_one(level):
    assert offered("any for wool").advice(level) == "counter wool for ore"


@every_level
def test_what_the_bot_lacks_or_the_leader_asks_is_declined(level):
    assert offered("any for brick").advice(level) == "decline"
    assert offered("ore for any", west={}).advice(level) == "decline"
    for terms in ("ore for any", "any for wool"):
        assert offered(terms, largest_army=1, longest_road=1).advice(level) == "decline"


@every_level
def test_every_counter_is_legal_on_topic_and_a_deal_that_the_bot_would_accept(level):
    random, countered = Random(1), 0
    for _ in range(40):
        west = {"hand": {name: random.randint(0, 3) for name in RESOURCES}}
        east = {"hand": dict.fromkeys(RESOURCES, 4)}
        cards = " ".join([random.choice(RESOURCES)] * random.randint(1, 2))
        selling = random.random() < 0.5
        scenario = offered(f"{cards} for any" if selling else f"any for {cards}", west, east)
        answer = scenario.advice(level)
        scenario.play(f"0 {answer}")
        if answer != "decline":
            given, price = answer.removeprefix("counter ").split(" for ")
            assert (price if selling else given) == cards
            assert offered(f"{price} for {given}", west, east).advice(level) == "accept"
            countered += 1
    assert 10 < countered < 40


@every_level
def test_asking_again_and_again_does_not_drain_the_bot(level):
    scenario = BotScenario({"hand": {"wool": 14}}, {"hand": {"grain": 5, "ore": 5}}, turn=1)
    trades = 0
    for terms in (
        "any for wool wool",
        "ore for any",
        "any for wool",
        "grain for any",
        "any for wool wool wool",
    ) * 2:
        answer = scenario.play(f"1 offer {terms}").advice(level)
        scenario.play(f"0 {answer}")
        trades += "confirm 0" in scenario.legal(1)
        scenario.play(f"1 {scenario.legal(1)[0]}")
    assert trades
    assert sum(scenario.hands[0].values()) >= 14 - MOST_CARDS_LOST


@every_level
def test_the_price_does_not_depend_on_the_hidden_hand(level):
    answers = {offered("any for wool", east={"hand": {name: 6}}).advice(level) for name in RESOURCES}
    assert len(answers) == 1


def test_answering_open_offers_does_not_silence_a_bot():
    scenario = BotScenario({"hand": {"wool": 2}}, STOCKED, turn=1)
    scenario.play(*["1 offer ore for any", "0 counter wool for ore", "1 withdraw"] * 6, "1 end")
    assert TradeHistory(SeatView(scenario.seen_by(0))).may_propose(1)


@pytest.mark.parametrize("terms", ["ore for any", "any for wool"])
def test_the_baseline_the_hints_and_the_analyst_cope(terms):
    scenario = offered(terms)
    assert BOTS["baseline"](scenario.seen_by(0), Random(0)) == "decline"
    scenario.play("0 counter wool for ore", "2 decline")
    assert scenario.advice("hard", 1) in RULES.legal_texts(scenario.state, 1)
    critiques = [GAME.analyst.critique(scenario.seen_by(1), move, Random(0)) for move in scenario.legal(1)]
    assert None in critiques
    assert sum(GAME.analyst.chances(scenario.state)) == pytest.approx(1)
