"""A bot of some skill: it rates its moves and plays the best."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from catan.bots.decision import Mind, Ratings, Skill
from catan.bots.knowledge.seat_view import Table
from catan.bots.phases import turn
from catan.bots.phases.robber import rate_robberies
from catan.bots.phases.setup import Opening
from catan.bots.phases.trading import Trader
from catan.bots.weights import Weights
from catan.engine.moves import DECLINE
from catan.engine.notation.move_text import write_move
from games.catalogue import Observation

RATERS: dict[str, Callable[[Mind], Ratings]] = {
    "setup": lambda mind: Opening(mind).rate(),
    "refuge": lambda mind: Opening(mind).rate(),
    "roll": turn.rate_before_roll,
    "discard": turn.rate_discards,
    "robber": rate_robberies,
    "gold": turn.rate_gold,
    "build": turn.rate_builds,
    "roadbuilding": turn.rate_free_roads,
    "trade": lambda mind: Trader(mind).rate_answers(),
}
_HAZE_BY_MOVE = {("setup", "settle"): 1.0, ("setup", "road"): 0.2, ("robber", "robber"): 0.2}
_BEFORE_OFFERS = ("knight", "plenty", "monopoly", "roadbuilding")


@dataclass(frozen=True)
class Player:
    skill: Skill
    base: Weights
    variant: Weights

    def mind(self, observation: Observation) -> Mind:
        weights = self.variant if observation.view["options"]["catastrophes"] else self.base
        return Mind(Table(observation), self.skill, weights)

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1 and observation.view["phase"] != "build":
            return observation.legal[0]
        mind = self.mind(observation)
        table = mind.table
        move = table.legal[0]
        if len(table.legal) > 1:
            ratings = RATERS[table.phase](mind)
            if haze := self.skill.haze * _HAZE_BY_MOVE.get((table.phase, move.kind), 0):
                ratings = {option: worth + random.gauss(0, haze) for option, worth in ratings.items()}
            move = max(ratings, key=ratings.__getitem__)
        if table.phase == "build" and table.hand and move.kind not in _BEFORE_OFFERS:
            move = Trader(mind).offer() or move
        elif move == DECLINE:
            move = Trader(mind).counter() or move
        return write_move(move)
