"""Measuring roads, and the award for the longest."""

from functools import lru_cache

from catan.engine.board.geometry import CACHE_SIZE, CORNER_SIDES, SIDE_CORNERS, corners_of_sides, indices_in
from catan.engine.state import Events, State
from games.rules import Event

SHORTEST_AWARDED = 5
_STEPS = tuple(
    tuple((1 << side, (SIDE_CORNERS[side] ^ 1 << corner).bit_length() - 1) for side in indices_in(sides))
    for corner, sides in enumerate(CORNER_SIDES)
)
"""For each corner, the sides that meet there (as one-bit masks), each with the corner at its other end."""


def reachable_by_road(start: int, roads: int, blockers: int) -> tuple[int, int]:
    """The corners and roads that can be reached from the `start` corners without passing a blocker."""
    reached, used = start, 0
    waiting = indices_in(start)
    while waiting:
        for side, end in _STEPS[waiting.pop()]:
            if side & roads:
                used |= side
                if not reached >> end & 1:
                    reached |= 1 << end
                    if not blockers >> end & 1:
                        waiting.append(end)
    return reached, used


def longest_trail(roads: int, blockers: int) -> int:
    """The most roads in one line that uses no road twice. It may end at a blocker but not pass it."""
    return _longest_trail(roads, blockers & corners_of_sides(roads))


@lru_cache(CACHE_SIZE)
def _longest_trail(roads: int, blockers: int) -> int:
    longest = 0
    while roads.bit_count() > longest:
        connected = _connected_to(roads.bit_length() - 1, roads, blockers)
        if connected.bit_count() > longest:
            longest = max(longest, _longest_within(connected, blockers))
        roads ^= connected
    return longest


def _connected_to(side: int, roads: int, blockers: int) -> int:
    return 1 << side | reachable_by_road(SIDE_CORNERS[side] & ~blockers, roads, blockers)[1]


def _longest_within(roads: int, blockers: int) -> int:
    """The longest trail in a set of roads that are all connected."""
    degrees = {
        corner: (CORNER_SIDES[corner] & roads).bit_count() for corner in indices_in(corners_of_sides(roads))
    }
    if 3 not in degrees.values():
        return roads.bit_count()  # One line or one ring.
    # A trail that starts in the middle of a line can be extended backwards, so only ends, forks and blocked
    # corners are tried.
    starts = [corner for corner, degree in degrees.items() if degree != 2 or blockers >> corner & 1]
    return max([_longest_from(corner, roads, blockers) for corner in starts])


def _longest_from(corner: int, roads: int, blockers: int) -> int:
    longest = 0
    for side, end in _STEPS[corner]:
        if side & roads:
            rest = roads ^ side
            goes_on = CORNER_SIDES[end] & rest and not blockers >> end & 1
            length = 1 + _longest_from(end, rest, blockers) if goes_on else 1
            if length > longest:
                longest = length
    return longest


def measure_new_road(state: State, seat: int, side: int) -> None:
    """A new road can lengthen only the network that it joins."""
    blockers = state.rival_buildings(seat)
    connected = _connected_to(side, state.roads[seat], blockers)
    if connected.bit_count() > state.road_lengths[seat]:
        state.road_lengths[seat] = max(state.road_lengths[seat], _longest_within(connected, blockers))


def measure_cut_roads(state: State, builder: int, corner: int) -> None:
    """A new settlement can shorten only the roads that ran through its corner."""
    for seat, roads in enumerate(state.roads):
        if seat != builder and (roads & CORNER_SIDES[corner]).bit_count() > 1:
            state.road_lengths[seat] = longest_trail(roads, state.rival_buildings(seat))


def award_longest_road(state: State, events: Events) -> None:
    lengths, previous = state.road_lengths, state.longest_road
    longest = max(lengths)
    if longest < SHORTEST_AWARDED:
        holder = None
    elif previous is not None and lengths[previous] == longest:
        holder = previous
    else:
        holder = lengths.index(longest) if lengths.count(longest) == 1 else None
    state.longest_road = holder
    if events is not None and holder != previous:
        events.append(Event("longest_road", {"seat": holder, "previous": previous, "length": longest}))
