"""Judging free settlements: those of the set-up with their roads, and a refuge."""

from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.features.rows import production_for
from catan.bots.expert.outcomes import after
from catan.bots.expert.steps import Step
from catan.bots.expert.turn_search import Plan
from catan.engine import RULES
from catan.engine.state import State


def search_placements(evaluator: Evaluator, state: State, corners: int = 9, finalists: int = 2) -> list[Plan]:
    """Plans for the seat's next settlement and its road, the best first.

    Of the most productive `corners`, only the few `finalists` that look best are tried with each road.
    """
    seat = state.turn
    legal = list(RULES.legal(state, seat))
    if legal[0].kind == "road":
        return _judged(evaluator, state, [(move,) for move in legal])
    production = production_for(state, seat)
    legal.sort(key=lambda move: -production.site_value(move.place))
    plans = _judged(evaluator, state, [(move,) for move in legal[:corners]])
    steps = [
        (*plan.moves, road)
        for plan in plans[:finalists]
        if plan.state and plan.state.phase == "setup"
        for road in RULES.legal(plan.state, seat)
    ]
    return _judged(evaluator, state, steps) if steps else plans


def _judged(evaluator: Evaluator, state: State, steps: list[Step]) -> list[Plan]:
    seat = state.turn
    states = [after(state, seat, step) for step in steps]
    plans = [
        Plan(float(chances[seat]), chances, step, reached)
        for chances, step, reached in zip(evaluator.chances(states), steps, states, strict=True)
    ]
    return sorted(plans, key=lambda plan: -plan.value)
