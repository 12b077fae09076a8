"""Reviews a match: winning chances, and what `hard` would have played instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from catan.bots.planning.planner import is_win
from catan.bots.planning_bot import PlanningBot
from catan.bots.review.losses import LARGEST_LOSS, best_and_loss, state_after
from catan.bots.review.winning_chances import odds_per_point, winning_chances
from catan.engine.notation.move_text import read_move, write_move
from catan.engine.state import State
from games.catalogue import Critique, Observation
from games.core.coach import Verdict

SMALLEST_LOSS = 0.1
"""In points. A smaller loss counts as none, because the bot's judgement is not that precise."""
SERIOUS_LOSS = 0.5
ROUNDING = 1e-6


@dataclass(frozen=True)
class CatanAnalyst:
    bot: PlanningBot
    base: Sequence[float]
    variant: Sequence[float]

    def chances(self, state: State) -> list[float]:
        return winning_chances(state, self._coefficients(state))

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        verdict = self.judge(observation, played)
        if verdict is None or verdict.chance_best <= verdict.chance_played:
            return None
        return Critique(verdict.best, verdict.chance_best - verdict.chance_played)

    def judge(self, observation: Observation, played: str) -> Verdict | None:
        """Offers and counters are not judged, because their value depends on answers yet to come.

        Nor is a roll, because any card can still be played after it.
        """
        if len(observation.legal) < 2 or observation.view["phase"] == "roll":
            return None
        move = read_move(played, observation.view["options"]["size"])
        if move.kind in ("discard", "take") and played not in observation.legal:
            # A long list of such choices is cut.
            observation = observation._replace(legal=[*observation.legal, played])
        decision = self.bot.decision_for(observation)
        if move not in decision.seen.legal:
            return None
        best, loss = best_and_loss(decision, move)
        state, opening = state_after(decision, move), decision.seen.phase == "setup"
        chance = self.chances(state)[observation.seat]
        if loss < SMALLEST_LOSS:
            return Verdict(write_move(best) if loss > ROUNDING else played, chance, chance, 0.0, opening)
        if is_win(loss):
            return Verdict(
                write_move(best), 1.0, chance, LARGEST_LOSS / SERIOUS_LOSS, opening, missed_win=True
            )
        gain = exp(odds_per_point(state, self._coefficients(state)) * loss)
        better = max(chance, chance * gain / (chance * gain + 1 - chance))
        if opening and move.kind == "settle":
            # The model rates a corner too, and more mildly, so the two estimates are averaged.
            better = (better + max(chance, self.chances(state_after(decision, best))[observation.seat])) / 2
        return Verdict(write_move(best), better, chance, loss / SERIOUS_LOSS, opening)

    def _coefficients(self, state: State) -> Sequence[float]:
        return self.variant if state.options.catastrophes else self.base
