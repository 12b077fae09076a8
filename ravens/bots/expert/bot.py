"""The bot behind `expert`: a learnt evaluation, and a search of the rival's reply to its best plans."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from games.catalogue import Observation
from ravens.bots.expert.candidates import Breadth
from ravens.bots.expert.decision import Budget, Decision
from ravens.bots.expert.valuation import NETWORKS, networks_in
from ravens.bots.planner import Effort
from ravens.engine.from_view import state_from_view
from ravens.engine.notation.move_text import write_move
from ravens.engine.state import State

_NARROW = Breadth(depth=4, width=1, variants=1, swaps=8, margin=0.5)
_WIDE = Breadth(depth=5, width=4, variants=3, swaps=24, margin=1.0)
BUDGETS = (
    Budget(_NARROW, Effort(depth=4, width=2), samples=0),
    Budget(_WIDE, Effort(depth=6, width=6), samples=0),
    Budget(_WIDE, Effort(depth=6, width=6), samples=12),
)
"""From the least effort to the most."""


@dataclass(frozen=True)
class ExpertBot:
    budget: Budget = BUDGETS[-1]
    networks: Path = NETWORKS

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1:
            return observation.legal[0]
        return write_move(self.decision(state_from_view(observation.view), observation.seat).best.moves[0])

    def decision(self, state: State, seat: int) -> Decision:
        return Decision(state, seat, networks_in(self.networks), self.budget)

    def with_effort(self, effort: float) -> "ExpertBot":
        return replace(self, budget=BUDGETS[round(min(1.0, max(0.0, effort)) * (len(BUDGETS) - 1))])
