"""Reviews a match: the winning chances at each step, and what a move gave away."""

from random import Random

from games.catalogue import Critique, Observation
from games.core.coach import Verdict
from ravens.bots.evaluation import OWN_FEATURES
from ravens.bots.levels import HARD
from ravens.bots.planner import HOME_FIRST, WON, Plan, Planner
from ravens.bots.planning_bot import plan_after, third_of_race
from ravens.bots.weights import CHANCES, EVALUATION, SLOPE
from ravens.bots.winning_chances import CHANCE_WITH_EXTRA, chance_of_value, first_seat_chance
from ravens.engine.actions.turns import HAND_LIMIT, TURN_DRAWS
from ravens.engine.from_view import state_from_view
from ravens.engine.moves import END, EXTRA, Move
from ravens.engine.notation.move_text import read_move, write_move
from ravens.engine.state import State

SMALLEST_COST = 0.01
SERIOUS_COST = 0.1
"""Once a raven can get home, values are no longer in runs, so an error is measured by its cost."""
MISSED_WIN_LOSS = 4.0
ROUNDING = 1e-12
_OVER_LIMIT = "cards over the limit"


class RavensAnalyst:
    def chances(self, state: State) -> list[float]:
        first = first_seat_chance(state, EVALUATION, CHANCES)
        return [first, 1 - first]

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        verdict = judge(observation, played)
        if verdict is None or (cost := verdict.chance_best - verdict.chance_played) < SMALLEST_COST:
            return None
        return Critique(verdict.best, cost)


def judge(observation: Observation, played: str) -> Verdict | None:
    """Draws are not judged, because the bots choose a pile by a fixed rule and not by search."""
    state, seat = state_from_view(observation.view), observation.seat
    if state.phase in ("deal", "draw") or len(observation.legal) == 1:
        return None
    best, move, opening = HARD.choose(state, seat), read_move(played), third_of_race(state) == 2
    planner = Planner(state, seat, EVALUATION)
    plan = judged_plan(move, planner, state, seat)
    best_plan = plan if move == best else judged_plan(best, planner, state, seat)
    chance, with_best = _chance(move, plan, state), _chance(best, best_plan, state)
    if best_plan.value >= WON and not best_plan.board.ahead(seat) and plan.value < WON * 0.9:
        return Verdict(write_move(best), 1.0, chance, MISSED_WIN_LOSS, opening, missed_win=True)
    # Far ahead, the chance is near 1 either way, and so does not show what staying out gives up.
    if best_plan.value > HOME_FIRST / 2 > plan.value and with_best > 1 - SERIOUS_COST:
        loss = max(1.0, (with_best - chance) / SERIOUS_COST)
        return Verdict(write_move(best), max(with_best, chance), chance, loss, opening)
    if with_best <= chance + ROUNDING:
        return Verdict(played, chance, chance, 0.0, opening)
    in_runs = max(abs(plan.value), abs(best_plan.value)) < HOME_FIRST / 2
    loss = best_plan.value - plan.value if in_runs else (with_best - chance) / SERIOUS_COST
    return Verdict(write_move(best), with_best, chance, loss, opening)


def judged_plan(move: Move, planner: Planner, state: State, seat: int) -> Plan:
    plan = plan_after(move, planner, state, seat, HARD.effort)
    if move != END or state.is_last_turn():
        return plan
    # The evaluation counts matching cards as flown, but those that stay in the hand do count for its limit.
    counted = planner.evaluator.own_features(plan.hand, state.ahead(seat))[OWN_FEATURES.index(_OVER_LIMIT)]
    over = max(0, sum(plan.hand) + TURN_DRAWS - HAND_LIMIT)
    return plan._replace(value=plan.value + EVALUATION[_OVER_LIMIT] * (over - counted))


def _chance(move: Move, plan: Plan, state: State) -> float:
    chance = chance_of_value(plan.value, state, SLOPE)
    may_draw = state.is_last_turn() and EXTRA in (move, *plan.moves)
    return max(chance, CHANCE_WITH_EXTRA) if may_draw else chance
