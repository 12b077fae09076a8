"""What production, buildings and cards are worth to one seat at this stage of the game."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from catan.bots.evaluation.yields import GOLD_DOTS, STRIKE_ODDS, Income, added, yields_of
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.weights import Weights
from catan.engine.actions.bank import rates_at
from catan.engine.actions.turns import roller
from catan.engine.board.board import DOTS
from catan.engine.board.geometry import CORNER_HEXES, indices_in
from catan.engine.cards import BRICK, GRAIN, KINDS, ORE, WOOD, counts
from catan.engine.costs import VACCINATION_COST
from catan.engine.state import State

# During the set-up, assume the dots and points that a player will have after it.
OPENING_DOTS, OPENING_POINTS = 18.0, 2
LONGEST_HORIZON = 120.0


def rolls_left(
    state: State, points: Sequence[int], dots: Sequence[float], weights: Weights, slowdown: float = 1.0
) -> float:
    """The expected number of rolls until the fastest player wins or the rounds run out."""
    if state.phase == "setup":
        points, dots = [OPENING_POINTS], [OPENING_DOTS]
    times = [
        max(state.options.target - scored, 1) / (income + weights.pace_dots)
        for scored, income in zip(points, dots, strict=True)
    ]
    # An early lead seldom holds, so the others' pace counts too.
    quickest = min(times) ** 0.7 * (sum(times) / len(times)) ** 0.3
    allowed = (state.options.rounds - state.round + 1) * len(state.hands) - roller(state)
    return max(1.0, min(weights.pace * quickest * slowdown, allowed, LONGEST_HORIZON))


def rolls_per_turn(state: State) -> float:
    """The mean number of rolls from one of a seat's turns to its next, which may be a paired turn."""
    return len(state.hands) / (2 if state.options.supplies.paired_turns else 1)


class Economy:
    def __init__(self, seen: SeatView, weights: Weights, plans_prevention: bool = False) -> None:
        self.seen, self.weights = seen, weights
        self.state = state = seen.state
        self.seat = seat = seen.seat
        self.variant = state.options.catastrophes
        self.plans_prevention = plans_prevention and self.variant
        self.yields = yields_of(
            state.board, self.variant * weights.flood_discount, self.variant * weights.drought_discount
        )
        self.incomes = [self.yields.income(state, other) for other in state.seats]
        self.income = self.incomes[seat]
        self.rates = counts(state.rates[seat])
        self.points_needed = state.options.target - seen.points[seat]
        is_slow = self.plans_prevention and state.options.layout == "scattered"
        slowdown = weights.scattered_pace if is_slow else 1.0
        self.horizon = rolls_left(state, seen.points, list(map(sum, self.incomes)), weights, slowdown)
        """The expected number of rolls left in the match."""
        self.dot_value = weights.dot_per_roll * self.horizon
        """The points that one useful dot will yield in the rest of the match."""
        road_demand = exp(-weights.late_roads * seen.points[seat] / state.options.target)
        demands = (
            weights.wood * road_demand,
            weights.brick * road_demand,
            weights.wool,
            weights.grain,
            weights.ore,
        )
        self.demands = [
            demand * rare**weights.rarity for demand, rare in zip(demands, self.yields.rarities, strict=True)
        ]
        self._current_usefulness = self.usefulness(self.income, self.rates)

    def usefulness(self, income: Income, rates: Sequence[int]) -> float:
        """The dots of an income, weighted by how much of that production the seat can spend."""
        weights = self.weights
        saturation, surplus, variety = weights.saturation_dots, weights.surplus_dot, weights.variety
        total = income[GOLD_DOTS] * weights.gold
        for dots, demand, rate in zip(income, self.demands, rates, strict=False):
            if dots:
                floor = surplus / rate
                share = floor + (1 - floor) * saturation / (saturation + dots / 2)
                total += demand * (dots * share + variety)
        total += weights.road_pair * min(income[WOOD], income[BRICK])
        return total + weights.city_pair * min(income[ORE], 1.5 * income[GRAIN])

    def gain(self, more: Income, rates: Sequence[int] | None = None) -> float:
        """The value in points of adding this income and, if given, changing to these bank rates."""
        usefulness = self.usefulness(added(self.income, more), rates or self.rates)
        return self.dot_value * (usefulness - self._current_usefulness)

    def rates_with(self, corners: int) -> Sequence[int]:
        board = self.state.board
        if not corners & self.yields.harbour_corners:
            return self.rates
        return counts(rates_at(board.harbours, self.state.buildings(self.seat) | corners))

    def strike_chance(self, dots: float) -> float:
        """The chance that a given catastrophe strikes hexes with this many dots before the match ends."""
        return 1 - exp(-dots * STRIKE_ODDS * self.horizon)

    def settlement(self, corner: int) -> float:
        production = self.gain(self.yields.by_corner[corner], self.rates_with(1 << corner))
        return self.weights.settlement + production - self.flood_loss(corner)

    def flood_loss(self, corner: int) -> float:
        if not self.variant:
            return 0.0
        return self.weights.flood_loss * self.strike_chance(self.yields.flood_dots(corner))

    def city(self, corner: int) -> float:
        weights = self.weights
        production = self.gain(self.yields.by_corner[corner])
        value = weights.city + production
        if self.variant:
            earthquake = self.strike_chance(self.state.board.dots_around(corner))
            value -= weights.earthquake_loss * earthquake * (1 + production / 2) + self.flood_loss(corner)
            value -= weights.epidemic_loss * self.epidemic_loss(corner)
        if self.plans_prevention:
            # A risk that a vaccination removes costs no more than the vaccination.
            value += weights.epidemic_loss * max(0.0, self.vaccination(corner) - self.price(VACCINATION_COST))
        return value

    def vaccination(self, corner: int) -> float:
        """The loss that a marker prevents. An earthquake may come first, and take it with the city."""
        still_a_city = 1 - self.strike_chance(self.state.board.dots_around(corner)) / 2
        return (
            self.epidemic_chance(corner)
            * still_a_city
            * (2 + self.dot_value * sum(self.yields.by_corner[corner]))
        )

    def epidemic_chance(self, corner: int) -> float:
        """Hexes with the same chip count once, because the same roll strikes them."""
        board = self.state.board
        chips = {board.chips[hex_] for hex_ in indices_in(CORNER_HEXES[corner] & ~board.coastal)}
        return self.strike_chance(sum(DOTS[chip] for chip in chips))

    def epidemic_loss(self, corner: int) -> float:
        """An unvaccinated city's expected loss. An epidemic takes two points and half its future yield."""
        if not (dots := self.yields.epidemic_dots(corner)):
            return 0.0
        return self.strike_chance(dots) * (2 + self.dot_value * sum(self.yields.by_corner[corner]))

    @cached_property
    def prices(self) -> list[float]:
        """The value of a card of each resource, regardless of any plan. Scarce resources are worth more."""
        weights = self.weights
        base = weights.resource_card + weights.early_resource * self.horizon
        wants = [
            demand / (1 + self.income[kind] / weights.saturation_dots)
            for kind, demand in zip(KINDS, self.demands, strict=True)
        ]
        mean = sum(wants) / len(wants)
        return [base * (want / mean) ** weights.scarcity for want in wants]

    def price(self, cards: int) -> float:
        return sum([price * held for price, held in zip(self.prices, counts(cards), strict=True)])

    @cached_property
    def threats(self) -> list[float]:
        """How much each seat matters: 1 for an average rival, more for a leader, 0 for this seat."""
        seen, weights = self.seen, self.weights
        threats = [0.0 for _ in seen.players]
        for seat in seen.rivals:
            standing = seen.points[seat] + seen.players[seat]["card_count"] / 3
            threats[seat] = exp(weights.leader * (standing + weights.rival_dots * sum(self.incomes[seat])))
        mean = sum(threats) / len(seen.rivals)
        return [threat / mean for threat in threats]
