"""The context of one decision. Each part is computed only if the decision needs it."""

from functools import cached_property
from typing import NamedTuple

from catan.bots.evaluation.economy import Economy
from catan.bots.knowledge.card_counting import HandEstimate, estimate_hands
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.planning.development_cards import add_cards
from catan.bots.planning.expansion import add_cities, add_road_race, add_settlements
from catan.bots.planning.planner import Planner
from catan.bots.planning.prevention import add_prevention
from catan.bots.planning.purchases import Purchases
from catan.bots.weights import Weights
from catan.engine.moves import Move

MoveScores = dict[Move, float]
"""The value of each move, in points. Scores can be compared only within one decision."""


class Skill(NamedTuple):
    planned_purchases: int
    """How many pieces and cards ahead it plans within a turn."""
    race_roads: int
    """How many roads ahead it sees the longest road."""
    foresees_setup: bool
    counts_cards: bool
    offers: int
    """The most trade offers that it makes in a turn."""
    noise: float
    """The standard deviation, in points, of its error on a starting corner. Roads and the robber get less."""
    plans_prevention: bool = False
    """Whether it plans prevention over several turns, and knows that matches on scattered land last long."""
    forbidden: str = ""
    """A kind of prevention that it leaves out of its plans, so that its worth can be measured."""


class Decision:
    def __init__(self, seen: SeatView, skill: Skill, weights: Weights) -> None:
        self.seen, self.skill, self.weights = seen, skill, weights

    @cached_property
    def economy(self) -> Economy:
        return Economy(self.seen, self.weights, self.skill.plans_prevention)

    @cached_property
    def planner(self) -> Planner:
        purchases, economy = Purchases(), self.economy
        add_cities(purchases, economy)
        add_settlements(purchases, economy)
        add_road_race(purchases, economy, self.skill.race_roads)
        add_cards(purchases, economy)
        if economy.variant:
            add_prevention(purchases, economy, self.skill.forbidden)
        return Planner(economy, purchases, self.skill.planned_purchases)

    @cached_property
    def hands(self) -> list[HandEstimate]:
        events = self.seen.events if self.skill.counts_cards else ()
        return estimate_hands(self.seen, self.economy.incomes, events)
