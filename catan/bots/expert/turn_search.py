"""A beam search for the best way to spend the rest of a turn, with every hand known."""

from typing import NamedTuple

import numpy as np

from catan.bots.expert.evaluator import Chances, Evaluator
from catan.bots.expert.outcomes import Outcomes, outcomes_of
from catan.bots.expert.steps import Step, steps_from
from catan.bots.planning_bot import CARD_MOVES
from catan.engine.state import State

MOST_STEPS = 8


class Plan(NamedTuple):
    value: float
    """The mover's chance of winning if the turn ends after these moves."""
    chances: Chances
    moves: Step
    state: State | None
    """The state after the moves, or `None` if the last one draws something. The plan ends there."""

    @property
    def plays_card(self) -> bool:
        return any(move.kind in CARD_MOVES for move in self.moves)


def search_turn(evaluator: Evaluator, state: State, width: int = 1, most_work: int = 600) -> list[Plan]:
    """The complete plans that were tried, the best first. The empty plan ends the turn at once.

    Each round goes on from the `width` best plans that end with each kind of move.
    """
    seat, stop_at = state.turn, evaluator.work + most_work
    if state.phase == "over":
        return _judged(evaluator, seat, [((), [(1.0, state)])])
    waiting: list[tuple[Step, Outcomes]] = [((), [(1.0, state)])]
    frontier: list[tuple[Step, State]] = [((), state)]
    plans: list[Plan] = []
    seen = set()
    for _ in range(MOST_STEPS):
        for moves, start in frontier:
            for step in steps_from(start, width > 1):
                outcomes = outcomes_of(start, seat, step)
                if (key := _key(outcomes[0][1], seat)) not in seen:
                    seen.add(key)
                    waiting.append((moves + step, outcomes))
        if not waiting:
            break
        found, waiting = _judged(evaluator, seat, waiting), []
        plans += [plan for plan in found if not plan.state or plan.state.phase != "roadbuilding"]
        if any(plan.state and plan.state.phase == "over" for plan in found):
            break
        frontier = _best_of_each_kind(found, width)
        if evaluator.work > stop_at and plans:
            frontier = frontier[:1]
    return sorted(plans, key=lambda plan: -plan.value)


def building(state: State) -> State:
    """A copy in which any trade on the table has been withdrawn, and no roll is still to come."""
    state = state.copy()
    state.rolled = True
    if state.phase == "trade":
        state.phase, state.offer, state.answers = "build", None, ()
    return state


def _judged(evaluator: Evaluator, seat: int, candidates: list[tuple[Step, Outcomes]]) -> list[Plan]:
    chances = evaluator.chances([state for _, outcomes in candidates for _, state in outcomes])
    values, plans, first = chances[:, seat].tolist(), [], 0
    for moves, outcomes in candidates:
        if len(outcomes) == 1 and not (moves and moves[-1].kind == "buy"):
            plans.append(Plan(values[first], chances[first], moves, outcomes[0][1]))
        else:
            mean = np.dot([odds for odds, _ in outcomes], chances[first : first + len(outcomes)])
            plans.append(Plan(float(mean[seat]), mean, moves, None))
        first += len(outcomes)
    return plans


def _best_of_each_kind(plans: list[Plan], width: int) -> list[tuple[Step, State]]:
    """A road or a card often looks poor until the next step, so each kind of move gets its chance."""
    taken: dict[tuple[str, bool], int] = {}
    frontier = []
    for _, _, moves, state in sorted(plans, key=lambda plan: -plan.value):
        if moves and state:
            kind = moves[-1].kind, state.card_played
            if taken.get(kind, 0) < width:
                taken[kind] = taken.get(kind, 0) + 1
                frontier.append((moves, state))
    return frontier


def _key(state: State, seat: int) -> tuple[object, ...]:
    return (
        *(state.hands[seat], state.cards[seat], state.fresh[seat], state.board, state.vaccinated),
        *(state.roads[seat], state.settlements[seat], state.cities[seat], state.dikes[seat]),
    )
