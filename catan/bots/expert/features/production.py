"""What a seat's buildings produce, and what the robber and catastrophes could take of it."""

from collections.abc import Sequence
from functools import lru_cache

from catan.bots.evaluation.yields import GOLD_DOTS, kind_yielded, yields_of
from catan.bots.expert.features import CACHE_SIZE, packed
from catan.engine.actions.bank import rates_at
from catan.engine.board.board import DESERT, DOTS, HILLS, Board
from catan.engine.board.geometry import HEX_CORNERS, hexes_at_corners, indices_in
from catan.engine.cards import KINDS, counts
from catan.engine.costs import (
    CARD_COST,
    CITY_COST,
    CITY_PIECES,
    ROAD_COST,
    SETTLEMENT_COST,
    SETTLEMENT_PIECES,
)

DEMANDS = (0.9, 0.9, 0.85, 1.15, 1.15)
"""A rough worth of each resource, by which a seat's free corners are ranked."""
GOLD_DEMAND = 1.3
WAITING_DOTS = 4.0
"""With this many dots of a resource, lacking one such card halves the readiness for a purchase."""
_COSTS = [counts(cost) for cost in (ROAD_COST + SETTLEMENT_COST, CITY_COST, CARD_COST, ROAD_COST)]
_NOT_BLOCKED = packed(0, 0, 0)


class Production:
    def __init__(self, board: Board, settlements: int, cities: int, vaccinated: int, variant: bool) -> None:
        self.board, self._variant, self._buildings = board, variant, settlements | cities
        self._yields = yields_of(board, 0, 0)
        self.shares = {
            hex_: (settlements & HEX_CORNERS[hex_]).bit_count() + 2 * (cities & HEX_CORNERS[hex_]).bit_count()
            for hex_ in indices_in(hexes_at_corners(self._buildings) & board.land)
        }
        """How many cards the seat collects from each of its hexes."""
        self._dots = {hex_: DOTS[board.chips[hex_]] * shares for hex_, shares in self.shares.items()}
        self.income = income = [0] * (GOLD_DOTS + 1)
        for hex_, dots in self._dots.items():
            income[kind_yielded(board.terrains[hex_])] += dots
        self.rates = rates = counts(rates_at(board.harbours, self._buildings))
        tradable = [income[kind] / rates[kind] for kind in KINDS]
        supplies = [income[k] + income[GOLD_DOTS] + 0.6 * (sum(tradable) - tradable[k]) + 0.1 for k in KINDS]
        self.waits = [supply / (supply + WAITING_DOTS) for supply in supplies]
        self._demands = [DEMANDS[kind] * (0.7 + 2 / (3 + income[kind])) for kind in KINDS] + [GOLD_DEMAND]
        self._site_values: dict[int, float] = {}
        self.has_settlement_left = settlements.bit_count() < SETTLEMENT_PIECES
        upgrades = indices_in(settlements) if cities.bit_count() < CITY_PIECES else []
        self.city_sites = sorted(upgrades, key=self._dots_value, reverse=True)
        first, second, *_ = [0.5 + self._dots_value(site) / 10 for site in self.city_sites[:2]] + [0.0, 0.0]
        self.city_gain: float = first
        self.guess = 0.07 * sum(income) + 0.1 * sum(dots > 0 for dots in income)
        numbers = {board.chips[hex_] for hex_ in self.shares}
        self.features = packed(
            *[dots / 10 for dots in income],
            *[income[kind] / (income[kind] + 3) for kind in KINDS],
            *[(4 - rate) / 2 for rate in rates],
            sum(income) / 20,
            (sum(income) / 20) ** 0.5,
            sum(tradable) / 6,
            *[_purchases_in_36_rolls(income, rates, cost) / 4 for cost in _COSTS],
            settlements.bit_count() / 3,
            cities.bit_count() / 2,
            not self.has_settlement_left,
            not upgrades,
            first,
            second,
            sum([DOTS[number] for number in numbers]) / 20,
            max(self._dots.values(), default=0) / 10,
            *(self._hazards(settlements, cities, vaccinated) if variant else [0] * 9),
        )

    def _dots_value(self, corner: int) -> float:
        return sum(
            [dots * want for dots, want in zip(self._yields.by_corner[corner], self._demands, strict=True)]
        )

    def site_value(self, corner: int) -> float:
        """Roughly what a settlement there would add, in dots."""
        if (value := self._site_values.get(corner)) is None:
            value = self._dots_value(corner)
            if self._yields.harbour_corners >> corner & 1:
                rates, more = (
                    counts(rates_at(self.board.harbours, 1 << corner)),
                    self._yields.by_corner[corner],
                )
                for kind in KINDS:
                    value += (self.income[kind] + more[kind]) * max(0, 1 / rates[kind] - 1 / self.rates[kind])
            if self._variant:
                value -= self._yields.flood_dots(corner) / 3
            self._site_values[corner] = value
        return value

    def blocked_by(self, robber: int | None) -> bytes:
        if robber is None or not (dots := self._dots.get(robber)):
            return _NOT_BLOCKED
        of_its_kind = self.income[kind_yielded(self.board.terrains[robber])]
        return packed(dots / 6, dots / of_its_kind, 3 * dots / sum(self.income))

    def _hazards(self, settlements: int, cities: int, vaccinated: int) -> list[float]:
        """A hex is struck as often as it produces, so its dots count twice in what is at stake."""
        board, yields = self.board, self._yields
        at_stake = {hex_: dots * DOTS[board.chips[hex_]] for hex_, dots in self._dots.items()}
        bare = [
            (board.terrains[hex_], shares) for hex_, shares in self.shares.items() if not board.chips[hex_]
        ]
        spare_dots = sum([DOTS[chip] for chip in board.stock_chips]) / max(1, len(board.stock_chips))
        irrigable = [shares * spare_dots for terrain, shares in bare if terrain != DESERT]
        return [
            sum([stake for hex_, stake in at_stake.items() if board.coastal >> hex_ & 1]) / 80,
            sum([stake for hex_, stake in at_stake.items() if board.terrains[hex_] != HILLS]) / 80,
            sum(map(yields.flood_dots, indices_in(settlements) + 2 * indices_in(cities))) / 10,
            sum(map(board.dots_around, indices_in(cities))) / 20,
            sum(map(yields.epidemic_dots, indices_in(cities & ~vaccinated))) / 15,
            sum(map(yields.epidemic_dots, indices_in(settlements))) / 15,
            max(irrigable, default=0) / 6,
            sum(irrigable) / 10,
            max([shares * spare_dots for terrain, shares in bare if terrain == DESERT], default=0) / 6,
        ]


production_of = lru_cache(CACHE_SIZE // 2)(Production)


@lru_cache(CACHE_SIZE // 8)
def market_features(productions: tuple[Production, ...]) -> list[bytes]:
    """For each seat: how much it produces that its rivals lack, and how much they produce."""
    totals = [sum(dots) for dots in zip(*[production.income for production in productions], strict=True)]
    found = []
    for production in productions:
        own = production.income
        theirs = [(total - dots) / (len(productions) - 1) for total, dots in zip(totals, own, strict=True)]
        found.append(packed(sum([own[kind] / (3 + theirs[kind]) for kind in KINDS]) / 4, sum(theirs) / 25))
    return found


def _purchases_in_36_rolls(income: Sequence[int], rates: bytes, cost: bytes) -> float:
    """How often an income pays this cost if the surplus goes to the bank, by Newton's method."""
    number = sum(income) / sum(cost)
    for _ in range(2):
        supply, price = float(income[GOLD_DOTS]), 0.0
        for dots, rate, needed in zip(income, rates, cost, strict=False):
            worth = 1 if dots < number * needed else 1 / rate
            supply, price = supply + dots * worth, price + needed * worth
        number = supply / price
    return number
