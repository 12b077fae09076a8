"""Reviews a match: the winning chances at each step, and what a move gave away by the rating of `expert`."""

from random import Random

from games.catalogue import Critique, Observation
from games.core.coach import Verdict
from ravens.bots.expert.bot import BUDGETS, ExpertBot
from ravens.bots.levels import EXPERT
from ravens.bots.planning_bot import third_of_race
from ravens.bots.winning_chances import first_seat_chance, lead_in_runs, shown_chance
from ravens.engine.from_view import state_from_view
from ravens.engine.moves import Move
from ravens.engine.notation.move_text import read_move, write_move
from ravens.engine.state import State

SMALLEST_COST = 0.01
SERIOUS_COST = 0.1
"""Once a raven can get home, a lead in runs means little, so an error is measured by its cost."""
MISSED_WIN_LOSS = 4.0
ROUNDING = 1e-6


class RavensAnalyst:
    def chances(self, state: State) -> list[float]:
        first = first_seat_chance(state)
        return [first, 1 - first]

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        verdict = judge(observation, played)
        if verdict is None or (cost := verdict.chance_best - verdict.chance_played) < SMALLEST_COST:
            return None
        return Critique(verdict.best, cost)


def judge(observation: Observation, played: str) -> Verdict | None:
    if len(observation.legal) == 1:
        return None
    state, seat, move = state_from_view(observation.view), observation.seat, read_move(played)
    decision, opening = EXPERT.decision(state, seat), third_of_race(state) == 2
    if move == decision.best.moves[0]:
        chance = shown_chance(decision.best.chance, state)
        return Verdict(played, chance, chance, 0.0, opening)
    best, other = decision.compared(move)
    with_best, chance = shown_chance(best.chance, state), shown_chance(other.chance, state)
    home, also_home = (not option.position.board.ahead(seat) for option in (best, other))
    still_wins = decision.wins(other) or (state.is_last_turn() and other.chance == 1)
    missed_win = decision.wins(best) and not still_wins
    if missed_win:
        loss = MISSED_WIN_LOSS
    elif home and not (also_home or still_wins) and with_best > 1 - SERIOUS_COST:
        # Far ahead, the chance is near 1 either way, and so does not show what staying out gives up.
        loss = max(1.0, (with_best - chance) / SERIOUS_COST)
    elif home or also_home or state.is_last_turn():
        loss = (with_best - chance) / SERIOUS_COST
    else:
        loss = lead_in_runs(best.chance, state) - lead_in_runs(other.chance, state)
    if loss <= ROUNDING or _could_be_hint(move, state, seat):
        return Verdict(played, chance, chance, 0.0, opening)
    return Verdict(write_move(best.moves[0]), max(with_best, chance), chance, loss, opening, missed_win)


def _could_be_hint(move: Move, state: State, seat: int) -> bool:
    """A busy site gives hints with a smaller budget, and whoever follows one has made no error."""
    if state.phase in ("deal", "draw", "discard"):
        return False
    return any(move == ExpertBot(budget).decision(state, seat).best.moves[0] for budget in BUDGETS[:-1])
