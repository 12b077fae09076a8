"""The `expert` bot: which search each phase gets."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from catan.bots.decision import Decision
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
    """It lends its count of the cards, its counter-offers and its exact plans for a win."""
    network: Path = NETWORK_PATH
    effort: float = 1.0

    def with_effort(self, effort: float) -> "ExpertBot":
        return replace(self, effort=effort)

    def search_for(self, observation: Observation) -> Search:
        evaluator = Evaluator(network_at(self.network))
        return Search(self.planner.decision_for(observation), evaluator, self.effort)

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1 and observation.view["phase"] not in ("build", "trade"):
            return observation.legal[0]
        search = self.search_for(observation)
        seen = search.seen
        if seen.phase == "trade":
            trader = ExpertTrader(search)
            return write_move(trader.choose() if seen.view["turn"] == seen.seat else trader.answer())
        if seen.phase == "roll":
            pays = PLAY_KNIGHT in seen.legal and knight_pays_before_roll(search.evaluator, search.deal())
            return write_move(PLAY_KNIGHT if pays else ROLL)
        if move := winning_move(search.decision):
            return write_move(move)
        offer = ExpertTrader(search).offer() if seen.phase == "build" else None
        if offer and PLAY_KNIGHT not in seen.legal:
            return write_move(offer)
        move = search.best_move() if len(seen.legal) > 1 else seen.legal[0]
        return write_move(move if move == PLAY_KNIGHT else offer or move)


def winning_move(decision: Decision) -> Move | None:
    """The start of a sure win in this turn. A beam search can miss one that takes many steps."""
    seen = decision.seen
    if seen.phase not in ("build", "roadbuilding"):
        return None
    if seen.view["options"]["target"] - seen.points[seen.seat] > LARGEST_GAIN:
        return None
    scores = SCORERS[seen.phase](decision)
    best = max((move for move in scores if move.kind != "monopoly"), key=scores.__getitem__)
    return best if is_win(scores[best]) else None
