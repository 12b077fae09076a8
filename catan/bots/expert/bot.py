"""The `expert` bot: which search each phase gets."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from catan.bots.expert.choice import best_move
from catan.bots.expert.evaluator import NETWORK_PATH, Evaluator
from catan.bots.expert.robber import knight_pays_before_roll
from catan.bots.expert.search import Search
from catan.bots.expert.trading import ExpertTrader
from catan.bots.planning.planner import is_win
from catan.bots.planning_bot import SCORERS, PlanningBot
from catan.engine.moves import PLAY_KNIGHT, ROLL, Move
from catan.engine.notation.move_text import write_move
from games.catalogue import Observation
from games.core.network import network_at

LARGEST_GAIN = 5
"""The most points that a turn is likely to bring."""


@dataclass(frozen=True)
class ExpertBot:
    planner: PlanningBot
    """It lends its count of the cards, a second opinion, its counter-offers and its plans for a win."""
    network: Path = NETWORK_PATH
    effort: float = 1.0

    def with_effort(self, effort: float) -> "ExpertBot":
        return replace(self, effort=effort)

    def evaluator(self) -> Evaluator:
        return Evaluator(network_at(self.network))

    def search_for(self, observation: Observation) -> Search:
        return Search(self.planner.decision_for(observation), self.evaluator(), self.effort)

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1 and observation.view["phase"] not in ("build", "trade"):
            return observation.legal[0]
        search = self.search_for(observation)
        if move := winning_move(search):
            return write_move(move)
        if search.seen.phase == "trade":
            return write_move(ExpertTrader(search).answer_or_counter())
        offer = ExpertTrader(search).offer() if search.seen.phase == "build" else None
        # A knight comes first, because the card that it steals may spare the trade.
        if offer and PLAY_KNIGHT not in search.seen.legal:
            return write_move(offer)
        move = searched_move(search)
        return write_move(move if move == PLAY_KNIGHT else offer or move)


def searched_move(search: Search) -> Move:
    """The best of the listed moves, which leave out offers and counters."""
    seen = search.seen
    if len(seen.legal) == 1:
        return seen.legal[0]
    if seen.phase == "trade":
        return ExpertTrader(search).best_answer()
    if seen.phase == "roll":
        return PLAY_KNIGHT if knight_pays_before_roll(search.evaluator, search.deal()) else ROLL
    return best_move(search)


def winning_move(search: Search) -> Move | None:
    """The start of a sure win in this turn, by the planning bot. A beam search can miss a long one."""
    seen = search.seen
    if seen.phase not in ("build", "roadbuilding"):
        return None
    if seen.view["options"]["target"] - seen.points[seen.seat] > LARGEST_GAIN:
        return None
    scores = SCORERS[seen.phase](search.decision)
    # A monopoly wins only if the rivals hold what the bot supposes.
    best = max((move for move in scores if move.kind != "monopoly"), key=scores.__getitem__)
    return best if is_win(scores[best]) else None
