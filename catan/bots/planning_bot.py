"""The bot behind `easy`, `normal` and `hard`: it scores its legal moves and plays the best."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from catan.bots.decision import Decision, MoveScores, Skill
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.phases import turn
from catan.bots.phases.robber import score_robberies
from catan.bots.phases.setup import Opening
from catan.bots.phases.trading import Trader
from catan.bots.weights import Weights
from catan.engine.moves import DECLINE
from catan.engine.notation.move_text import write_move
from games.catalogue import Observation

SCORERS: dict[str, Callable[[Decision], MoveScores]] = {
    "setup": lambda decision: Opening(decision).score_moves(),
    "refuge": lambda decision: Opening(decision).score_moves(),
    "roll": turn.score_before_roll,
    "discard": turn.score_discards,
    "robber": score_robberies,
    "gold": turn.score_gold,
    "build": turn.score_builds,
    "roadbuilding": turn.score_free_roads,
    "trade": lambda decision: Trader(decision).score_answers(),
}
_NOISE_BY_MOVE = {("setup", "settle"): 1.0, ("setup", "road"): 0.2, ("robber", "robber"): 0.2}
CARD_MOVES = ("knight", "plenty", "monopoly", "roadbuilding")


@dataclass(frozen=True)
class PlanningBot:
    skill: Skill
    base: Weights
    variant: Weights

    def decision_for(self, observation: Observation) -> Decision:
        weights = self.variant if observation.view["options"]["catastrophes"] else self.base
        return Decision(SeatView(observation), self.skill, weights)

    def __call__(self, observation: Observation, random: Random) -> str:
        view = observation.view
        if view["offer"] and view["offer"].get("open") and view["turn"] != observation.seat:
            return write_move(Trader(self.decision_for(observation)).answer_open_offer())
        if len(observation.legal) == 1 and view["phase"] != "build":
            return observation.legal[0]
        decision = self.decision_for(observation)
        seen = decision.seen
        move = seen.legal[0]
        if len(seen.legal) > 1:
            scores = SCORERS[seen.phase](decision)
            if noise := self.skill.noise * _NOISE_BY_MOVE.get((seen.phase, move.kind), 0):
                scores = {option: value + random.gauss(0, noise) for option, value in scores.items()}
            move = max(scores, key=scores.__getitem__)
        if seen.phase == "build" and seen.hand and move.kind not in CARD_MOVES:
            move = Trader(decision).offer() or move
        elif move == DECLINE:
            move = Trader(decision).counter() or move
        return write_move(move)
