"""Where roads could lead: to free corners, and to a longer trail."""

from functools import lru_cache

from catan.engine.board.geometry import (
    CACHE_SIZE,
    CORNER_SIDES,
    SIDE_CORNERS,
    corners_of_sides,
    indices_in,
    sides_at_corners,
)
from catan.engine.state import State

Route = tuple[int, ...]
"""Sides, in an order in which they can be built."""

_STEPS = [
    [(side, (SIDE_CORNERS[side] ^ 1 << corner).bit_length() - 1) for side in indices_in(sides)]
    for corner, sides in enumerate(CORNER_SIDES)
]


def free_sides(state: State) -> int:
    return state.board.land_sides & ~state.built_sides


def network_corners(state: State, seat: int) -> int:
    """The corners from which a seat can extend its roads."""
    return state.buildings(seat) | corners_of_sides(state.roads[seat]) & ~state.built_corners


def corners_by_distance(start: int, sides: int, blocked: int, depth: int) -> list[int]:
    """For each distance from 0 to `depth`, the corners that far from `start` along these sides."""
    found, seen = [start], start | blocked
    for _ in range(depth):
        found.append(corners_of_sides(sides_at_corners(found[-1]) & sides) & ~seen)
        seen |= found[-1]
    return found


def routes_to(corner: int, nearer: list[int], sides: int) -> list[Route]:
    """Every shortest route to a corner. `nearer` has the corners at each smaller distance."""
    if not nearer:
        return [()]
    return [
        (*route, side)
        for side, previous in _STEPS[corner]
        if sides >> side & 1 and nearer[-1] >> previous & 1
        for route in routes_to(previous, nearer[:-1], sides)
    ]


@lru_cache(CACHE_SIZE // 4)
def extensions(roads: int, sides: int, blocked: int, most: int) -> list[tuple[int, Route]]:
    """For each number of new roads up to `most`: the longest trail's length, and the new roads in it."""
    best: list[tuple[int, Route]] = [(0, ())] * (most + 1)

    def walk(corner: int, unused: int, length: int, new: Route) -> None:
        if length > best[len(new)][0]:
            best[len(new)] = (length, new)
        if length and blocked >> corner & 1:
            return
        for side, end in _STEPS[corner]:
            if unused >> side & 1:
                if roads >> side & 1:
                    walk(end, unused ^ 1 << side, length + 1, new)
                elif length and len(new) < most:
                    walk(end, unused ^ 1 << side, length + 1, (*new, side))

    corners = indices_in(corners_of_sides(roads))
    ends = [c for c in corners if (CORNER_SIDES[c] & roads).bit_count() != 2 or blocked >> c & 1]
    for corner in ends or corners:
        walk(corner, roads | sides, 0, ())
    return best
