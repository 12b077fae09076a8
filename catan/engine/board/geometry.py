"""The hexes of each size of board, with their corners and sides.

A hex, corner or side is an index, in the order of their canonical names. A set of them is a bit mask, and its
variable has a plural name: `corner` is an index and `corners` is a mask.

Each grid has its own range of indices. So one set of tables serves all of them, an index has one name, and
only reading a name needs to know the grid.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

Point = tuple[int, int]
CACHE_SIZE = 1024
"""How many results each cached function keeps. Masks seldom change during a match, so most calls repeat."""

ROW_LENGTHS = {"standard": (4, 5, 6, 7, 6, 5, 4), "large": (4, 5, 6, 7, 8, 7, 6, 5, 4)}
CORNER_HOURS = (2, 4, 6, 8, 10, 12)
SIDE_HOURS = (1, 3, 5, 7, 9, 11)
# On this grid every centre, corner and middle of a side has whole coordinates.
_OFFSETS = {
    12: (0, -4),
    2: (2, -2),
    4: (2, 2),
    6: (0, 4),
    8: (-2, 2),
    10: (-2, -2),
    1: (1, -3),
    3: (2, 0),
    5: (1, 3),
    7: (-1, 3),
    9: (-2, 0),
    11: (-1, -3),
}


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def indices_in(mask: int) -> list[int]:
    """The indices in a mask, ascending."""
    indices = []
    while mask:
        highest = mask.bit_length() - 1
        indices.append(highest)
        mask ^= 1 << highest
    indices.reverse()
    return indices


class Grid:
    """The places of one size of board. The `by_name` tables hold every valid name, canonical or not."""

    corner_names: tuple[str, ...]
    side_names: tuple[str, ...]

    def __init__(self, rows: Sequence[int], earlier: Sequence["Grid"]) -> None:
        centres = {
            f"{chr(ord('A') + depth)}{number}": (4 * number - 2 * length, 6 * depth)
            for depth, length in enumerate(rows)
            for number in range(1, length + 1)
        }
        self.rows = rows
        self.hex_names = tuple(centres)
        first = sum(len(grid.hex_names) for grid in earlier)
        self.hexes = range(first, first + len(centres))
        self.all_hexes = mask_of(self.hexes)
        self.hex_by_name = dict(zip(centres, self.hexes, strict=True))
        first = sum(len(grid.corner_names) for grid in earlier)
        self.corner_names, self.corner_by_name = _name_places(centres, CORNER_HOURS, first)
        first = sum(len(grid.side_names) for grid in earlier)
        self.side_names, self.side_by_name = _name_places(centres, SIDE_HOURS, first)


def _name_places(
    centres: dict[str, Point], hours: Sequence[int], first: int
) -> tuple[tuple[str, ...], dict[str, int]]:
    """The canonical names of the corners or sides at these hours, and the index for every valid name."""
    index_at: dict[Point, int] = {}
    names: list[str] = []
    by_name = {}
    for hex_name, (x, y) in centres.items():
        for hour in hours:
            point = (x + _OFFSETS[hour][0], y + _OFFSETS[hour][1])
            if point not in index_at:
                index_at[point] = first + len(names)
                names.append(f"{hex_name}:{hour}")
            by_name[f"{hex_name}:{hour}"] = index_at[point]
    return tuple(names), by_name


def _grids() -> dict[str, Grid]:
    grids: dict[str, Grid] = {}
    for size, rows in ROW_LENGTHS.items():
        grids[size] = Grid(rows, list(grids.values()))
    return grids


def _inverse(masks: Sequence[int], count: int) -> tuple[int, ...]:
    return tuple(mask_of(i for i, mask in enumerate(masks) if mask >> target & 1) for target in range(count))


def _union_of(masks: Sequence[int]) -> Callable[[int], int]:
    @lru_cache(CACHE_SIZE)
    def union(mask: int) -> int:
        total = 0
        while mask:
            highest = mask.bit_length() - 1
            total |= masks[highest]
            mask ^= 1 << highest
        return total

    return union


def _names_from(names: Sequence[str]) -> Callable[[int], list[str]]:
    @lru_cache(4 * CACHE_SIZE)
    def listed(mask: int) -> list[str]:
        return [names[index] for index in indices_in(mask)]

    return listed


GRIDS = _grids()
HEX_NAMES = tuple(name for grid in GRIDS.values() for name in grid.hex_names)
CORNER_NAMES = tuple(name for grid in GRIDS.values() for name in grid.corner_names)
SIDE_NAMES = tuple(name for grid in GRIDS.values() for name in grid.side_names)
_HEXES = range(len(HEX_NAMES))
_GRID_OF_HEX = tuple(grid for grid in GRIDS.values() for _ in grid.hexes)


def side_at(hex_: int, hour: int) -> int:
    return _GRID_OF_HEX[hex_].side_by_name[f"{HEX_NAMES[hex_]}:{hour}"]


def corner_at(hex_: int, hour: int) -> int:
    return _GRID_OF_HEX[hex_].corner_by_name[f"{HEX_NAMES[hex_]}:{hour or 12}"]


_ENDS = {
    side_at(hex_, hour): mask_of((corner_at(hex_, hour - 1), corner_at(hex_, hour + 1)))
    for hex_ in _HEXES
    for hour in SIDE_HOURS
}
HEX_CORNERS = tuple(mask_of(corner_at(hex_, hour) for hour in CORNER_HOURS) for hex_ in _HEXES)
HEX_SIDES = tuple(mask_of(side_at(hex_, hour) for hour in SIDE_HOURS) for hex_ in _HEXES)
SIDE_CORNERS = tuple(_ENDS[side] for side in range(len(SIDE_NAMES)))
SIDE_HEXES = _inverse(HEX_SIDES, len(SIDE_NAMES))
CORNER_HEXES = _inverse(HEX_CORNERS, len(CORNER_NAMES))
CORNER_SIDES = _inverse(SIDE_CORNERS, len(CORNER_NAMES))

corners_of_hexes = _union_of(HEX_CORNERS)
sides_of_hexes = _union_of(HEX_SIDES)
corners_of_sides = _union_of(SIDE_CORNERS)
sides_at_corners = _union_of(CORNER_SIDES)
hexes_at_corners = _union_of(CORNER_HEXES)

HEX_NEIGHBOURS = tuple(hexes_at_corners(HEX_CORNERS[hex_]) ^ 1 << hex_ for hex_ in _HEXES)
CORNER_NEIGHBOURS = tuple(corners_of_sides(sides) ^ 1 << corner for corner, sides in enumerate(CORNER_SIDES))
corners_next_to = _union_of(CORNER_NEIGHBOURS)

RIM_CORNERS = mask_of(corner for corner, hexes in enumerate(CORNER_HEXES) if hexes.bit_count() < 3)
"""The corners that touch the open sea."""
RIM_HEXES = hexes_at_corners(RIM_CORNERS)

# These return cached lists, so callers must not change them.
hex_names = _names_from(HEX_NAMES)
corner_names = _names_from(CORNER_NAMES)
side_names = _names_from(SIDE_NAMES)
