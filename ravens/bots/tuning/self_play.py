"""Races between bots, played directly on the engine, which give tuning its data."""

from collections.abc import Iterator, Sequence
from random import Random

from games.chance import QuickChance
from ravens.bots.evaluation import Evaluator, Weights
from ravens.bots.planning_bot import PlanningBot
from ravens.engine.actions import phases
from ravens.engine.actions.finish import leader_at_home
from ravens.engine.board.runs import runs_in
from ravens.engine.moves import END, Move
from ravens.engine.rules import RULES
from ravens.engine.state import State

WIN_BONUS = 1.0
"""What winning adds to a final lead in runs."""

Race = list[tuple[State, Move | None]]
"""Each state with the move made in it, followed by the final state with `None`."""


def race(players: Sequence[PlanningBot], random: Random) -> Race:
    """Play the first race of a match. A tie ends it too, so no second race is played."""
    chance = QuickChance(random)
    state = RULES.start(2, {}, chance)
    steps: Race = []
    while state.phase != "over" and state.race == 1:
        seat = RULES.to_act(state)[0]
        move = players[seat].choose(state, seat)
        steps.append((state.copy(), move))
        phases.apply(state, seat, move, chance)
    return [*steps, (state, None)]


def final_lead(state: State, seat: int) -> float:
    leader = leader_at_home(state)
    if leader is None:
        return 0.0
    lead = WIN_BONUS + len(runs_in(state.ahead(1 - leader)))
    return lead if leader == seat else -lead


def turn_ends(steps: Race, weights: Weights) -> Iterator[tuple[State, list[float]]]:
    for state, move in steps:
        if move == END and not state.is_last_turn():
            seat = state.turn
            hand, evaluator = tuple(state.players[seat].hand), Evaluator(state, seat, weights)
            yield state, evaluator.features(hand, state.ahead(seat), state.ahead(1 - seat))
