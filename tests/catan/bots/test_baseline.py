from catan.bots import BOTS
from catan.engine import RULES
from games.bots.arena import Contest, play_matches
from tests.catan.bots.scenario import BotScenario

EMPTY = {"settlements": [], "roads": []}


def test_it_takes_the_corner_with_the_most_dots():
    scenario = BotScenario(EMPTY, EMPTY, EMPTY, hexes={"D4": "pasture 8", "C4": "pasture 5"}, phase="setup")
    assert scenario.advice("baseline") == "settle C3:4"


def test_it_saves_for_its_nearest_purchase_and_uses_the_bank_only_to_complete_it():
    assert (
        BotScenario({"hand": {"wool": 4, "grain": 2, "ore": 2}}, deck={}).advice("baseline")
        == "bank wool ore"
    )
    assert BotScenario({"hand": {"wool": 4, "grain": 2, "ore": 1}}, deck={}).advice("baseline") == "end"
    assert BotScenario({"hand": {"wool": 1, "grain": 2, "ore": 2}}).advice("baseline") == "buy"


def test_it_robs_the_others_best_hex():
    east = {"settlements": ["E4:4"], "cities": ["C5:6"], "hand": {"wool": 1}}
    assert BotScenario(east=east, phase="robber").advice("baseline") == "robber D6 1"


def test_it_declines_even_a_gift():
    scenario = BotScenario({"hand": {"wool": 1}}, {"hand": {"ore": 5}}, turn=1)
    assert scenario.play("1 offer ore ore ore for wool").advice("baseline") == "decline"


def test_the_yardstick_plays_as_it_did_when_the_published_figures_were_measured():
    contest = Contest(
        RULES, RULES.check_options({"catastrophes": True}), [("baseline", BOTS["baseline"])] * 4
    )
    assert [(result.moves, result.points) for result in play_matches(contest, range(2))] == [
        (433, [4, 10, 9, 6]),
        (613, [4, 8, 4, 3]),
    ]
