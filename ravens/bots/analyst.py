"""Reviews a match: the winning chances at each step, and what a move gave away."""

from random import Random

from games.catalogue import Critique, Observation
from ravens.bots.levels import HARD
from ravens.bots.planner import Planner
from ravens.bots.planning_bot import value_of
from ravens.bots.weights import CHANCES, EVALUATION, SLOPE
from ravens.bots.winning_chances import chance_of_value, first_seat_chance
from ravens.engine.from_view import state_from_view
from ravens.engine.notation.move_text import read_move, write_move
from ravens.engine.state import State

SMALLEST_COST = 0.01


class RavensAnalyst:
    def chances(self, state: State) -> list[float]:
        first = first_seat_chance(state, EVALUATION, CHANCES)
        return [first, 1 - first]

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        """Draws are not judged, because the bots choose a pile by a fixed rule and not by search."""
        state, seat = state_from_view(observation.view), observation.seat
        if state.phase in ("deal", "draw") or len(observation.legal) == 1:
            return None
        best, move = HARD.choose(state, seat), read_move(played)
        if move == best:
            return None
        planner = Planner(state, seat, EVALUATION)
        with_best, with_played = (
            chance_of_value(value_of(option, planner, state, seat, HARD.effort), state, SLOPE)
            for option in (best, move)
        )
        cost = with_best - with_played
        return Critique(write_move(best), cost) if cost >= SMALLEST_COST else None
