"""The land, its number chips and harbours, and the stock of spare tiles and chips.

A board is immutable, so copies of a state can share it. A change to the land makes a new board.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from catan.engine.board.geometry import (
    CORNER_HEXES,
    HEX_NAMES,
    RIM_CORNERS,
    SIDE_CORNERS,
    Grid,
    corners_of_hexes,
    hexes_at_corners,
    indices_in,
    side_at,
    sides_of_hexes,
)
from catan.engine.cards import RESOURCES
from games.rules import Chance, Json

# The first five terrains have the same index as the resource that they yield.
TERRAINS = ("forest", "hills", "pasture", "fields", "mountains", "desert", "gold")
FOREST, HILLS, PASTURE, FIELDS, MOUNTAINS, DESERT, GOLD, WATER = range(8)
NO_CHIP = 0
CHIPS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
CHIP_NAMES = tuple(map(str, CHIPS))
DOTS = tuple(6 - abs(7 - number) if number in CHIPS else 0 for number in range(13))
"""How many of the 36 rolls give each chip."""
HARBOUR_KINDS = (*RESOURCES, "any")
ANY = HARBOUR_KINDS.index("any")
STOCK_TILES = (1, 2, 1, 1, 2, 2, 2)


class Harbour(NamedTuple):
    hex: int
    hour: int
    kind: int
    corners: int

    @classmethod
    def at(cls, hex_: int, hour: int, kind: int) -> "Harbour":
        return cls(hex_, hour, kind, SIDE_CORNERS[side_at(hex_, hour)])

    @property
    def name(self) -> str:
        return f"{HEX_NAMES[self.hex]}:{self.hour}"

    @property
    def rate(self) -> int:
        return 3 if self.kind == ANY else 2


class Board:
    def __init__(
        self,
        grid: Grid,
        terrains: Sequence[int],
        chips: Sequence[int],
        harbours: Sequence[Harbour],
        stock_tiles: Sequence[int] = STOCK_TILES,
        stock_chips: Sequence[int] = CHIPS,
    ) -> None:
        self.grid = grid
        self.terrains = tuple(terrains)
        self.chips = tuple(chips)
        """Both are indexed by hex. `empty_tiles` gives lists of the right length."""
        self.harbours = tuple(sorted(harbours))
        self.stock_tiles = tuple(stock_tiles)
        """The number of spare tiles of each terrain."""
        self.stock_chips = tuple(sorted(stock_chips))

        self.hexes_by_terrain = _hexes_by_value(terrains, WATER + 1)
        self.hexes_by_chip = _hexes_by_value(chips, CHIPS[-1] + 1)
        self.land = grid.all_hexes & ~self.hexes_by_terrain[WATER]
        self.water = grid.all_hexes ^ self.land
        self.land_corners = corners_of_hexes(self.land)
        self.land_sides = sides_of_hexes(self.land)
        self.water_corners = corners_of_hexes(self.water) | RIM_CORNERS & corners_of_hexes(self.land)
        self.coastal = hexes_at_corners(self.water_corners) & self.land
        self.chipless = self.hexes_by_chip[NO_CHIP] & self.land
        self.json_cache: dict[Any, Json] = {}
        """This board's part of positions and views, which their writers build only once."""

    def with_tile(self, hex_: int, terrain: int, chip: int) -> "Board":
        """A board with one hex replaced.

        The old tile and chip go to the stock, and the new ones come from it. A harbour is removed if its hex
        becomes land, or if neither of its corners is on land any more.
        """
        tiles = [*self.stock_tiles, 0]  # The last place counts water, which never runs out.
        tiles[self.terrains[hex_]] += 1
        tiles[terrain] -= 1
        spare_chips = [*self.stock_chips, self.chips[hex_]]
        if chip:
            spare_chips.remove(chip)
        terrains, chips = list(self.terrains), list(self.chips)
        terrains[hex_], chips[hex_] = terrain, chip
        harbours: Sequence[Harbour] = self.harbours
        if terrain == WATER:
            land_corners = corners_of_hexes(self.land & ~(1 << hex_))
            harbours = [harbour for harbour in harbours if harbour.corners & land_corners]
        elif self.terrains[hex_] == WATER:
            harbours = [harbour for harbour in harbours if harbour.hex != hex_]
        return Board(
            self.grid, terrains, chips, harbours, tiles[:WATER], [spare for spare in spare_chips if spare]
        )

    def draw_chip(self, chance: Chance) -> int:
        return CHIPS[chance.pick(CHIP_NAMES, [self.stock_chips.count(chip) for chip in CHIPS])]

    def dots_around(self, corner: int) -> int:
        return sum(DOTS[self.chips[hex_]] for hex_ in indices_in(CORNER_HEXES[corner]))

    def tile(self, hex_: int) -> Json | None:
        """The terrain and chip of a hex, as events show them; `None` for water."""
        terrain = self.terrains[hex_]
        return None if terrain == WATER else {"terrain": TERRAINS[terrain], "chip": self.chips[hex_] or None}

    def harbours_lost_since(self, before: "Board") -> list[str]:
        return [harbour.name for harbour in before.harbours if harbour not in self.harbours]


def empty_tiles(grid: Grid) -> tuple[list[int], list[int]]:
    """The terrains and chips of a board that is all water."""
    return [WATER] * grid.hexes.stop, [NO_CHIP] * grid.hexes.stop


def _hexes_by_value(values: Sequence[int], kinds: int) -> list[int]:
    masks = [0] * kinds
    for hex_, value in enumerate(values):
        masks[value] |= 1 << hex_
    return masks
