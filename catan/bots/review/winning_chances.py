"""Each seat's chance of winning, as a review shows it."""

from math import exp

from catan.bots.expert.evaluator import Evaluator, log_odds
from catan.bots.expert.turn_search import building, search_turn
from catan.engine.state import State

CONFIDENCE = 0.9
"""The network learnt from equal and careful players. Between others a lead is less safe, by this factor on
the logarithm of the odds.
"""
MOST_WORK = 200


def winning_chances(evaluator: Evaluator, state: State) -> list[float]:
    """With every hand open. A seat that can build is taken to make the most of its turn."""
    if state.phase == "over":
        return list(evaluator.chances([state])[0].tolist())
    if state.phase in ("build", "roadbuilding", "trade"):
        chances = search_turn(evaluator, building(state), most_work=MOST_WORK)[0].chances
    else:
        chances = evaluator.chances([state])[0]
    shown = [calibrated(chance, state) for chance in chances.tolist()]
    return [chance / sum(shown) for chance in shown]


def calibrated(chance: float, state: State) -> float:
    even = log_odds(1 / len(state.hands))
    return 1 / (1 + exp(-even - CONFIDENCE * (log_odds(chance) - even)))
