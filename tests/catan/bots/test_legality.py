import pickle
from random import Random

import pytest

from catan.bots import ANALYST, BOTS
from catan.engine import RULES
from catan.engine.state import PHASES
from catan.game import GAME
from games.bots.arena import Contest, play_match
from games.catalogue import Observation
from games.core.effort import with_effort
from games.referee import judge
from tests.catan.bots.scenario import BotScenario
from tests.catan.random_play import HOUSE_RULES, SEEDS, random_game
from tests.catan.test_cases import CASES

SAMPLES_PER_PHASE = 20


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, [*GAME.levels[-3:], "baseline"]),
        ({"catastrophes": True}, ["baseline", *GAME.levels][-4:]),
        ({"catastrophes": True, "layout": "island", "target": 7}, ["easy", "normal", "hard"]),
        ({"layout": "scattered", "target": 22, "rounds": 40}, ["baseline", "easy", "hard"]),
        ({"target": 3}, ["easy", "normal", "hard"]),
        ({"target": 15, **HOUSE_RULES}, ["easy", "hard"]),
        ({"catastrophes": True, "layout": "island", "discard_limit": 5}, ["baseline", "normal"]),
        ({"size": "large", "discard_limit": 20}, [*BOTS, "hard"]),
        ({"size": "large", "catastrophes": True, **HOUSE_RULES}, [*BOTS, "normal", "hard"][:6]),
    ],
)
@pytest.mark.slow
def test_bots_play_whole_games(options, names):
    options = RULES.check_options(options)
    entrants = [(name, with_effort(BOTS[name], 0)) for name in names]
    result = play_match(Contest(RULES, options, entrants), 5)
    assert result.failures == []
    assert max(result.points) >= min(options["target"], 7)


@pytest.mark.slow
def test_every_bot_moves_legally_in_every_phase_of_wild_games():
    states = [step.before for seed in (*SEEDS[:3], *SEEDS[-7:]) for step in random_game(seed)]
    states.append(
        BotScenario({"settlements": [], "roads": []}, options={"catastrophes": True}, phase="refuge").state
    )
    gold = BotScenario(hexes={"C3": "gold 6"}, options={"catastrophes": True}, phase="roll")
    states.append(gold.play("0 roll = 2 4").state)
    states.append(BotScenario({"cards": ["roadbuilding"]}).play("0 roadbuilding").state)
    random = Random(1)
    for phase in sorted(set(PHASES) - {"over"}):
        found = [state for state in states if state.phase == phase]
        assert found, phase
        for state in random.sample(found, min(len(found), SAMPLES_PER_PHASE)):
            for seat in RULES.to_act(state):
                for name, bot in BOTS.items():
                    move = bot(Observation.of(RULES, state, seat, []), random)
                    request = {"game": "catan", "position": RULES.write_position(state)}
                    assert judge({**request, "moves": [f"{seat} {move}"]})["refused"] is None, (name, move)


@pytest.mark.parametrize("level", BOTS)
def test_bots_advise_legally_on_the_odd_boards_of_the_rule_cases(level):
    for case in CASES:
        reply = judge({**case, "advise": {"level": level, "seed": 1}})
        for seat, move in reply["advice"].items():
            request = {"game": "catan", "position": reply["position"], "moves": [f"{seat} {move}"]}
            assert judge(request)["refused"] is None, case["name"]


def test_bots_and_the_analyst_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps((BOTS, ANALYST))) == (BOTS, ANALYST)
