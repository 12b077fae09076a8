import pytest

from catan.bots.levels import HARD
from catan.bots.phases.turn import score_builds
from catan.bots.planning.planner import WORK_LIMIT
from tests.catan.bots.scenario import BotScenario, every_level, kinds
from tests.catan.scenario import zigzag

NEARLY_WON = {"options": {"target": 4}}


@every_level
def test_the_bank_completes_a_city(level):
    moves = BotScenario({"hand": {"wool": 4, "grain": 2, "ore": 2}}, deck={}).turn_of(level)
    assert kinds(moves) == ["bank", "city", "end"]
    assert "bank wool ore" in moves


@every_level
def test_a_road_is_built_to_a_free_corner_and_settled(level):
    moves = BotScenario({"hand": {"wood": 2, "brick": 2, "wool": 1, "grain": 1}}).turn_of(level)
    assert kinds(moves) == ["road", "settle", "end"]


def test_hard_finds_a_win_that_takes_trades_and_three_roads():
    west = {
        "settlements": ["B2:12", "E2:4"],
        "roads": zigzag("B", 2),
        "hand": {"wood": 3, "brick": 1, "wool": 8},
    }
    scenario = BotScenario(west, north={"settlements": ["F3:4"], "roads": []}, **NEARLY_WON)
    assert sorted(kinds(scenario.turn_of("hard"))) == ["bank", "bank", "road", "road", "road"]
    assert scenario.view()["winner"] == 0


@every_level
@pytest.mark.parametrize(
    "west",
    [
        {"cards": ["knight"], "knights": 2},
        {"cards": ["plenty", "point"], "hand": {"grain": 1, "ore": 2}},
        {"cards": ["roadbuilding"], "settlements": ["B2:12", "E2:4"], "roads": zigzag("B", 3)},
    ],
)
def test_a_development_card_that_wins_is_played(level, west):
    scenario = BotScenario(west, **NEARLY_WON)
    scenario.turn_of(level)
    assert scenario.view()["winner"] == 0


@every_level
def test_a_knight_frees_the_best_hex_before_the_roll(level):
    assert BotScenario({"cards": ["knight"]}, robber="C3", phase="roll").advice(level) == "knight"
    assert BotScenario({"cards": ["knight"]}, robber="D4", phase="roll").advice(level) == "roll"


@every_level
def test_a_discard_keeps_the_next_purchase(level):
    scenario = BotScenario({"hand": {"wool": 5, "grain": 2, "ore": 3}}, phase="discard")
    assert scenario.advice(level) == "discard wool wool wool wool wool"


@every_level
def test_gold_completes_a_purchase(level):
    west = {"hand": {"grain": 2, "ore": 2}}
    # So late in the match, the catastrophes that threaten a city hardly count.
    scenario = BotScenario(
        west, hexes={"C2": "gold 12"}, options={"catastrophes": True}, phase="roll", round=55, deck={}
    )
    assert scenario.play("0 roll = 6 6").advice(level) == "take ore"


@pytest.mark.parametrize("leader", [1, 2])
def test_hard_robs_the_leader(leader):
    hand = {"hand": {"wool": 3}}
    move = BotScenario(None, hand, hand, phase="robber", longest_road=leader, largest_army=leader).advice(
        "hard"
    )
    assert move.endswith(f" {leader}")


def test_a_huge_hand_is_planned_within_the_work_limit():
    hand = dict.fromkeys(("wood", "brick", "wool", "grain", "ore"), 12)
    decision = HARD.decision_for(BotScenario({"hand": hand}, options={"target": 22}).seen_by(0))
    scores = score_builds(decision)
    assert max(scores, key=scores.get).kind != "end"
    assert WORK_LIMIT < decision.planner.work < 2 * WORK_LIMIT
