"""What each hex and corner yields, less what catastrophes are likely to take."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from catan.engine.board.board import DESERT, DOTS, GOLD, HILLS, Board
from catan.engine.board.geometry import CORNER_HEXES, HEX_CORNERS, indices_in, mask_of
from catan.engine.cards import KINDS
from catan.engine.from_view import BOARD_CACHE_SIZE
from catan.engine.state import State

Income = Sequence[float]
"""The dots of each of the five resources, followed by the dots of gold."""
GOLD_DOTS = 5
NO_INCOME: Income = (0.0,) * 6
STRIKE_ODDS = 1 / 36**2
"""The chance that one roll brings a given catastrophe to a hex with one dot."""


def kind_yielded(terrain: int) -> int:
    return GOLD_DOTS if terrain == GOLD else terrain


def added(income: Income, more: Income) -> Income:
    return [have + extra for have, extra in zip(income, more, strict=True)]


class BoardYields:
    def __init__(self, board: Board, flood: float, drought: float) -> None:
        self.board = board
        self._flood, self._drought = flood, drought
        self.dots = [self.dots_after_hazards(hex_, DOTS[chip]) for hex_, chip in enumerate(board.chips)]
        by_corner = [list(NO_INCOME) for _ in CORNER_HEXES]
        for hex_ in indices_in(board.land & ~board.hexes_by_terrain[DESERT]):
            for corner in indices_in(HEX_CORNERS[hex_]):
                by_corner[corner][kind_yielded(board.terrains[hex_])] += self.dots[hex_]
        self.by_corner: Sequence[Income] = by_corner
        totals = [
            1 + sum(self.dots[hex_] for hex_ in indices_in(board.hexes_by_terrain[kind])) for kind in KINDS
        ]
        self.rarities = [sum(totals) / len(totals) / dots for dots in totals]
        self.harbour_corners = mask_of(c for harbour in board.harbours for c in indices_in(harbour.corners))
        self._incomes: dict[tuple[int, int], Income] = {}

    def dots_after_hazards(self, hex_: int, dots: float) -> float:
        """Discount a hex's dots for floods, droughts and volcanoes.

        A frequent number is also struck more often. Hills are the only terrain safe from both drought and
        volcano.
        """
        hazard = self._flood if self.board.coastal >> hex_ & 1 else 0.0
        if self.board.terrains[hex_] != HILLS:
            hazard += self._drought
        return dots * exp(-hazard * dots)

    def income(self, state: State, seat: int) -> Income:
        pieces = settlements, cities = state.settlements[seat], state.cities[seat]
        if pieces not in self._incomes:
            shares = [self.by_corner[corner] for corner in indices_in(settlements) + 2 * indices_in(cities)]
            self._incomes[pieces] = [sum(dots) for dots in zip(NO_INCOME, *shares, strict=True)]
        return self._incomes[pieces]

    def flood_dots(self, corner: int) -> int:
        """The dots on which a flood would destroy a building here; 0 unless it touches just one land hex."""
        hexes = CORNER_HEXES[corner] & self.board.land
        return self.board.dots_around(corner) if hexes.bit_count() == 1 else 0

    def epidemic_dots(self, corner: int) -> int:
        """The dots of the rolls on which an epidemic would destroy a city here."""
        return sum(
            DOTS[self.board.chips[hex_]] for hex_ in indices_in(CORNER_HEXES[corner] & ~self.board.coastal)
        )


yields_of = lru_cache(BOARD_CACHE_SIZE)(BoardYields)


def shares_of(state: State, seat: int, hex_: int) -> int:
    """How many cards a seat collects when a hex produces."""
    corners = HEX_CORNERS[hex_]
    return (state.settlements[seat] & corners).bit_count() + 2 * (state.cities[seat] & corners).bit_count()
