"""Reviews a match: winning chances, and what `hard` would have played instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from catan.bots.decision import Mind
from catan.bots.planning.planner import wins
from catan.bots.planning_bot import RATERS, Player
from catan.bots.review.winning_chances import odds_per_point, winning_chances
from catan.engine.cards import KNIGHT, ONE, WOOL
from catan.engine.notation.move_text import read_move, write_move
from catan.engine.state import State
from games.catalogue import Critique, Observation

SLIGHTEST_FAULT = 0.1
"""In points. Below this the bot's judgement is no surer than a player's."""
GRAVEST_FAULT = 3.0


@dataclass(frozen=True)
class CatanAnalyst:
    judge: Player
    base: Sequence[float]
    variant: Sequence[float]

    def chances(self, state: State) -> list[float]:
        return winning_chances(state, self._coefficients(state))

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        """Offers and counters are not judged: their worth depends on answers that the seat could not know."""
        if len(observation.legal) < 2:
            return None
        mind, move = self.judge.mind(observation), read_move(played)
        if move not in mind.table.legal:
            return None
        ratings = RATERS[mind.table.phase](mind)
        best = max(ratings, key=ratings.__getitem__)
        fault = ratings[best] - ratings.get(move, ratings[best])
        # Two ways to win in this turn are equally good, whatever else they gain.
        if fault < SLIGHTEST_FAULT or wins(ratings[move]):
            return None
        state = _as_seen(mind)
        chance = self.chances(state)[observation.seat]
        if wins(ratings[best]):
            return Critique(write_move(best), 1 - chance)
        shrink = exp(-odds_per_point(state, self._coefficients(state)) * min(fault, GRAVEST_FAULT))
        cost = chance - chance * shrink / (chance * shrink + 1 - chance)
        return Critique(write_move(best), cost) if cost > 0 else None

    def _coefficients(self, state: State) -> Sequence[float]:
        return self.variant if state.options.catastrophes else self.base


def _as_seen(mind: Mind) -> State:
    """With stand-ins for the rivals' cards: only a hand's size counts, and most other cards are knights."""
    table, state = mind.table, mind.table.state.copy()
    for seat in table.rivals:
        state.hands[seat] = table.players[seat]["hand_size"] * ONE[WOOL]
        state.cards[seat] = table.players[seat]["card_count"] * ONE[KNIGHT]
    return state
