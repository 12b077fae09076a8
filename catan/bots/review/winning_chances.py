"""Each seat's chance of winning, as a review shows it.

The network learnt from equal players who see each other's hands and gang up on the leader. Between others
a lead is worth more or less, so the logarithm of the odds is multiplied by a fitted *confidence*.
"""

import json
from pathlib import Path

from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.turn_search import building, search_turn
from catan.engine.state import State
from games.core.odds import log_odds, sigmoid

FITTED_PATH = Path(__file__).with_name("winning_chances.json")
MOST_WORK = 200


def read_fitted() -> dict[str, float]:
    """The confidence for the ladders `catan` and `catastrophes`."""
    return {name: values["confidence"] for name, values in json.loads(FITTED_PATH.read_bytes()).items()}


def network_chances(evaluator: Evaluator, state: State) -> list[float]:
    """With every hand open. A seat that can build is taken to make the most of its turn."""
    if state.phase in ("build", "roadbuilding", "trade"):
        return list(search_turn(evaluator, building(state), most_work=MOST_WORK)[0].chances.tolist())
    return list(evaluator.chances([state])[0].tolist())


def calibrated(chance: float, seats: int, confidence: float) -> float:
    even = log_odds(1 / seats)
    return sigmoid(even + confidence * (log_odds(chance) - even))


def calibrated_chances(chances: list[float], confidence: float) -> list[float]:
    shown = [calibrated(chance, len(chances), confidence) for chance in chances]
    return [chance / sum(shown) for chance in shown]
