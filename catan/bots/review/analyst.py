"""Reviews a match: winning chances, and what `expert` would have played instead."""

from dataclasses import dataclass
from random import Random

from catan.bots.expert.bot import ExpertBot, searched_move, winning_move
from catan.bots.expert.lookahead import steady_values
from catan.bots.expert.search import Search
from catan.bots.expert.trading import ExpertTrader
from catan.bots.review.missed_wins import keeps_win
from catan.bots.review.winning_chances import calibrated, calibrated_chances, network_chances
from catan.engine.moves import Move
from catan.engine.notation.move_text import read_move, write_move
from catan.engine.state import State
from games.catalogue import Critique, Observation
from games.core.coach import Verdict
from games.core.effort import LOWER_EFFORTS
from games.core.odds import log_odds, sigmoid

# A loss is a fall in the logarithm of the seat's odds, where a point is worth about 0.5.
SMALLEST_LOSS = 0.07
"""A smaller loss counts as none, because the bot's judgement is not that precise."""
SERIOUS_LOSS = 0.3
LARGEST_LOSS = 1.8
SEARCHED_ROUNDS = 60
"""Later moves are judged with the least effort, so that a match of any length is reviewed in time."""


@dataclass(frozen=True)
class CatanAnalyst:
    bot: ExpertBot
    base: float
    variant: float
    """The confidence in the network without and with Catastrophes."""

    def chances(self, state: State) -> list[float]:
        chances = network_chances(self.bot.evaluator(), state)
        return chances if state.phase == "over" else calibrated_chances(chances, self._confidence(state))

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
        bot = self.bot if observation.view["round"] <= SEARCHED_ROUNDS else self.bot.with_effort(0)
        search = bot.search_for(observation)
        if move not in search.seen.legal:
            return None
        state, opening = search.seen.state, search.seen.phase == "setup"
        if win := winning_move(search):
            if win == move or keeps_win(search, move):
                return Verdict(played, 1.0, 1.0, 0.0, opening)
            chance = self._shown(steady_values(search, [move])[move], state)
            return Verdict(
                write_move(win), 1.0, chance, LARGEST_LOSS / SERIOUS_LOSS, opening, missed_win=True
            )
        best = searched_move(search)
        chance_best, chance = _chances_after(search, best, move)
        loss = min(log_odds(chance_best) - log_odds(chance), LARGEST_LOSS)
        chance_best, chance = self._shown(chance_best, state), self._shown(chance, state)
        if loss < SMALLEST_LOSS:
            return Verdict(write_move(best) if loss > 0 else played, chance, chance, 0.0, opening)
        if _could_be_hint(search, move):
            return Verdict(played, chance, chance, 0.0, opening)
        return Verdict(write_move(best), chance_best, chance, loss / SERIOUS_LOSS, opening)

    def _shown(self, chance: float, state: State) -> float:
        return calibrated(chance, len(state.hands), self._confidence(state))

    def _confidence(self, state: State) -> float:
        return self.variant if state.options.catastrophes else self.base


def _could_be_hint(search: Search, move: Move) -> bool:
    """A busy site gives hints with less effort, and whoever follows one has made no error."""
    lesser = (Search(search.decision, search.evaluator, effort) for effort in LOWER_EFFORTS)
    return any(searched_move(other) == move for other in lesser if other.effort < search.effort)


def _chances_after(search: Search, best: Move, played: Move) -> tuple[float, float]:
    if search.seen.phase == "trade":
        # The margins by which the bot guards against being exploited are no loss to a player.
        trader = ExpertTrader(search)
        first, second = (sigmoid(trader.value(move)) for move in (best, played))
        return first, second
    if best == played:
        chance = search.value(search.deal(), played)
        return chance, chance
    values = steady_values(search, [best, played])
    return values[best], values[played]
