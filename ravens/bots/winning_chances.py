"""The winning chances that a review shows: those of the networks of `expert`, made less certain."""

from math import sqrt

from games.core.odds import log_odds, sigmoid
from ravens.bots.evaluation import runs_to_finish
from ravens.bots.expert.bot import BUDGETS
from ravens.bots.expert.last_turn import LastTurn
from ravens.bots.expert.turns import TurnRater
from ravens.bots.expert.valuation import networks_in
from ravens.bots.levels import EXPERT
from ravens.engine.actions.finish import winner
from ravens.engine.state import State

CONFIDENCE = 0.91
"""Scales a logit. The networks learnt from equal players who seldom err, and real matches are less sure."""
LOGITS_PER_RUN = 2.2
"""What a lead of one run adds to the logit, before it is scaled by the distance left."""


def logit(chance: float) -> float:
    return log_odds(chance, nearly_sure=1e-6)


def shown_chance(chance: float, state: State) -> float:
    """A last turn is searched and not estimated, so its chances stay as they are."""
    return chance if chance in (0, 1) or state.is_last_turn() else sigmoid(CONFIDENCE * logit(chance))


def lead_in_runs(chance: float, state: State) -> float:
    """A lead counts for more near the finish, as luck grows with the square root of the distance left."""
    return logit(chance) * sqrt(2 + runs_to_finish(state)) / LOGITS_PER_RUN


def first_seat_chance(state: State) -> float:
    """With both hands known."""
    if state.phase == "over":
        return float(winner(state) == 0)
    chance = shown_chance(_chance_to_move(state), state)
    return 1 - chance if state.turn else chance


def _chance_to_move(state: State) -> float:
    seat, plans = state.turn, state.phase in ("play", "loop")
    decision = EXPERT.with_effort(0).decision(state, seat)
    if state.is_last_turn():
        return decision.best.chance if plans else LastTurn(state, seat).chance(decision.start)
    rater = TurnRater(state, seat, networks_in(), BUDGETS[0].breadth)
    return rater.with_both_hands(decision.best.position if plans else decision.start)
