"""The 37 hexes with their corners and sides.

A hex, corner or side is an index, in the order of their canonical names. A set of them is a bit mask, and its
variable has a plural name: `corner` is an index and `corners` is a mask.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

Point = tuple[int, int]
CACHE_SIZE = 1024
"""How many results each cached function keeps. Masks seldom change during a match, so most calls repeat."""

ROW_LENGTHS = {"A": 4, "B": 5, "C": 6, "D": 7, "E": 6, "F": 5, "G": 4}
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
_CENTRES = {
    f"{row}{number}": (4 * number - 2 * length, 6 * depth)
    for depth, (row, length) in enumerate(ROW_LENGTHS.items())
    for number in range(1, length + 1)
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


def _name_places(hours: Sequence[int]) -> tuple[tuple[str, ...], dict[str, int]]:
    """The canonical names of the corners or sides at these hours, and the index for every valid name."""
    index_at: dict[Point, int] = {}
    names: list[str] = []
    by_name = {}
    for hex_name, (x, y) in _CENTRES.items():
        for hour in hours:
            point = (x + _OFFSETS[hour][0], y + _OFFSETS[hour][1])
            if point not in index_at:
                index_at[point] = len(names)
                names.append(f"{hex_name}:{hour}")
            by_name[f"{hex_name}:{hour}"] = index_at[point]
    return tuple(names), by_name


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


HEX_NAMES = tuple(_CENTRES)
HEX_BY_NAME = {name: index for index, name in enumerate(HEX_NAMES)}
CORNER_NAMES, CORNER_BY_NAME = _name_places(CORNER_HOURS)
SIDE_NAMES, SIDE_BY_NAME = _name_places(SIDE_HOURS)
HEXES = range(len(HEX_NAMES))
ALL_HEXES = mask_of(HEXES)


def side_at(hex_: int, hour: int) -> int:
    return SIDE_BY_NAME[f"{HEX_NAMES[hex_]}:{hour}"]


def corner_at(hex_: int, hour: int) -> int:
    return CORNER_BY_NAME[f"{HEX_NAMES[hex_]}:{hour or 12}"]


_ENDS = {
    side_at(hex_, hour): mask_of((corner_at(hex_, hour - 1), corner_at(hex_, hour + 1)))
    for hex_ in HEXES
    for hour in SIDE_HOURS
}
HEX_CORNERS = tuple(mask_of(corner_at(hex_, hour) for hour in CORNER_HOURS) for hex_ in HEXES)
HEX_SIDES = tuple(mask_of(side_at(hex_, hour) for hour in SIDE_HOURS) for hex_ in HEXES)
SIDE_CORNERS = tuple(_ENDS[side] for side in range(len(SIDE_NAMES)))
SIDE_HEXES = _inverse(HEX_SIDES, len(SIDE_NAMES))
CORNER_HEXES = _inverse(HEX_CORNERS, len(CORNER_NAMES))
CORNER_SIDES = _inverse(SIDE_CORNERS, len(CORNER_NAMES))

corners_of_hexes = _union_of(HEX_CORNERS)
sides_of_hexes = _union_of(HEX_SIDES)
corners_of_sides = _union_of(SIDE_CORNERS)
sides_at_corners = _union_of(CORNER_SIDES)
hexes_at_corners = _union_of(CORNER_HEXES)

HEX_NEIGHBOURS = tuple(hexes_at_corners(HEX_CORNERS[hex_]) ^ 1 << hex_ for hex_ in HEXES)
CORNER_NEIGHBOURS = tuple(corners_of_sides(sides) ^ 1 << corner for corner, sides in enumerate(CORNER_SIDES))
corners_next_to = _union_of(CORNER_NEIGHBOURS)

RIM_CORNERS = mask_of(corner for corner, hexes in enumerate(CORNER_HEXES) if hexes.bit_count() < 3)
"""The corners that touch the open sea."""
RIM_HEXES = hexes_at_corners(RIM_CORNERS)

# These return cached lists, so callers must not change them.
hex_names = _names_from(HEX_NAMES)
corner_names = _names_from(CORNER_NAMES)
side_names = _names_from(SIDE_NAMES)
