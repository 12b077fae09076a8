"""One decision's thinking. Each part is worked out only if the decision needs it."""

from functools import cached_property
from typing import NamedTuple

from catan.bots.evaluation.economy import Economy
from catan.bots.knowledge.card_counting import Guess, guess_hands
from catan.bots.knowledge.seat_view import Table
from catan.bots.planning.development_cards import add_cards
from catan.bots.planning.expansion import add_cities, add_road_race, add_settlements
from catan.bots.planning.planner import Planner
from catan.bots.planning.prevention import add_prevention
from catan.bots.planning.purchases import Menu
from catan.bots.weights import Weights
from catan.engine.moves import Move

Ratings = dict[Move, float]
"""The worth of moves, in points. Only the differences within one decision mean anything."""


class Skill(NamedTuple):
    purchases: int
    """How many pieces and cards ahead it plans within a turn."""
    race_roads: int
    """How many roads ahead it sees the longest road."""
    foresees_setup: bool
    counts_cards: bool
    offers: int
    """The most that it makes in a turn."""
    haze: float
    """How far, in points, it misjudges a starting corner; the robber's hex by a share of that."""


class Mind:
    def __init__(self, table: Table, skill: Skill, weights: Weights) -> None:
        self.table, self.skill, self.weights = table, skill, weights

    @cached_property
    def economy(self) -> Economy:
        return Economy(self.table, self.weights)

    @cached_property
    def planner(self) -> Planner:
        menu, economy = Menu(), self.economy
        add_cities(menu, economy)
        add_settlements(menu, economy)
        add_road_race(menu, economy, self.skill.race_roads)
        add_cards(menu, economy)
        if economy.variant:
            add_prevention(menu, economy)
        return Planner(economy, menu, self.skill.purchases)

    @cached_property
    def hands(self) -> list[Guess]:
        events = self.table.events if self.skill.counts_cards else ()
        return guess_hands(self.table, self.economy.incomes, events)
