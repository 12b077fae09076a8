"""A reason must not seem to argue for the other move."""

import pytest

from tests.catan.bots.review.test_coach import reason
from tests.catan.bots.scenario import BotScenario

A_ROAD = {"hand": {"wood": 1, "brick": 1}}
NEARLY_A_CITY = {"hand": {"wool": 2, "grain": 2, "ore": 2}}
STOCKED = {"hand": {"wood": 3, "ore": 3}}


@pytest.mark.parametrize(
    ("better", "edge"),
    [
        ("road B2:5", "It has the wool that you lack."),
        ("road E3:7", "A rival is only 1 road from that corner, so it cannot wait."),
        ("road B2:7", "It suits you better, with 3 dots of ore against 0."),
    ],
)
def test_a_road_to_fewer_dots_is_explained_by_something_else(better, edge):
    assert reason(BotScenario(A_ROAD), better, "road D3:7").endswith(
        f"{edge} The road played heads for 11 dots, but dots alone do not decide here."
    )


def test_a_road_in_a_close_race_says_so():
    west = {**A_ROAD, "roads": ["C2:3", "C2:5", "D3:9", "E2:3"], "settlements": ["C2:4", "E2:4"]}
    east = {"roads": ["D5:3", "D5:5", "D5:7", "E4:3"]}
    texts = [reason(BotScenario(west, east), move) for move in BotScenario(west, east).seen_by(0).legal]
    assert any(text.startswith("That brings the race for the longest road to") for text in texts)
    assert "the race" not in reason(BotScenario(A_ROAD), "road B2:5")


@pytest.mark.parametrize(
    ("terms", "text"),
    [
        ("wood for wool grain", "Keep your cards. You are then 1 card short of a city."),
        ("wood for brick", "You do not hold the cards that this offer asks for."),
    ],
)
def test_a_refusal_is_explained_as_one(terms, text):
    scenario = BotScenario(NEARLY_A_CITY, STOCKED, turn=1).play(f"1 offer {terms}")
    assert reason(scenario, "decline").endswith(text)


def test_a_hint_before_the_answers_says_to_wait():
    scenario = BotScenario(NEARLY_A_CITY, STOCKED).play("0 offer wool for ore", "2 decline")
    assert reason(scenario, "withdraw").startswith("Not everybody has answered yet. Wait")


def test_an_offer_does_not_promise_what_the_hand_pays_for_already():
    scenario = BotScenario({"hand": {"grain": 2, "ore": 3, "wood": 1}}, {"hand": {"ore": 2}})
    assert reason(scenario, "offer wood for ore").startswith(
        "The trade is worth asking for. It leaves you more ore"
    )
