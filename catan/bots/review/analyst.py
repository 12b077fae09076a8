"""Reviews a match: winning chances, and what `hard` would have played instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from catan.bots.decision import Decision
from catan.bots.planning.planner import is_win
from catan.bots.planning_bot import SCORERS, PlanningBot
from catan.bots.review.winning_chances import odds_per_point, winning_chances
from catan.engine.cards import KNIGHT, ONE, WOOL
from catan.engine.notation.move_text import read_move, write_move
from catan.engine.state import State
from games.catalogue import Critique, Observation

SMALLEST_LOSS = 0.1
"""In points. A smaller loss is not reported, because the bot's judgement is not that precise."""
LARGEST_LOSS = 3.0


@dataclass(frozen=True)
class CatanAnalyst:
    bot: PlanningBot
    base: Sequence[float]
    variant: Sequence[float]

    def chances(self, state: State) -> list[float]:
        return winning_chances(state, self._coefficients(state))

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        """Offers and counters are not judged, because their value depends on answers yet to come."""
        if len(observation.legal) < 2:
            return None
        decision = self.bot.decision_for(observation)
        move = read_move(played, observation.view["options"]["size"])
        if move not in decision.seen.legal:
            return None
        scores = SCORERS[decision.seen.phase](decision)
        best = max(scores, key=scores.__getitem__)
        loss = scores[best] - scores.get(move, scores[best])
        # Two ways to win in this turn are equally good, whatever else they gain.
        if loss < SMALLEST_LOSS or is_win(scores[move]):
            return None
        state = _as_seen(decision)
        chance = self.chances(state)[observation.seat]
        if is_win(scores[best]):
            return Critique(write_move(best), 1 - chance)
        shrink = exp(-odds_per_point(state, self._coefficients(state)) * min(loss, LARGEST_LOSS))
        cost = chance - chance * shrink / (chance * shrink + 1 - chance)
        return Critique(write_move(best), cost) if cost > 0 else None

    def _coefficients(self, state: State) -> Sequence[float]:
        return self.variant if state.options.catastrophes else self.base


def _as_seen(decision: Decision) -> State:
    """The seat's state with placeholder cards for the rivals.

    The model uses only the size of a hand, so any resource will do. Most development cards are knights.
    """
    seen, state = decision.seen, decision.seen.state.copy()
    for seat in seen.rivals:
        state.hands[seat] = seen.players[seat]["hand_size"] * ONE[WOOL]
        state.cards[seat] = seen.players[seat]["card_count"] * ONE[KNIGHT]
    return state
