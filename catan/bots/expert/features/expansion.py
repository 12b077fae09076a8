"""Where each seat could still settle, lengthen its road and reclaim land."""

from functools import lru_cache
from typing import NamedTuple

from catan.bots.evaluation.routes import Route, corners_by_distance, extensions, free_sides, network_corners
from catan.bots.expert.features import CACHE_SIZE, packed
from catan.bots.expert.features.production import Production
from catan.engine.actions.building import open_corners, roads_left
from catan.engine.actions.longest_road import SHORTEST_AWARDED
from catan.engine.board.board import Board
from catan.engine.board.geometry import (
    CORNER_NEIGHBOURS,
    HEX_CORNERS,
    HEX_SIDES,
    corners_next_to,
    corners_of_sides,
    hexes_at_corners,
    indices_in,
    sides_at_corners,
)
from catan.engine.state import State

FARTHEST_SITE = 3
DISCOUNTS = (1.0, 0.7, 0.45, 0.28)
"""The share of a site's value that counts, by the roads that it needs."""
MOST_DIKES = 3
_NO_BAYS = packed(*[0] * MOST_DIKES)


class Room(NamedTuple):
    features: bytes
    gains: tuple[float, float]
    """The value of the best site that needs no road, and of the best that needs one."""
    guess: float


def rooms(state: State, productions: list[Production]) -> list[Room]:
    sides, free, built = free_sides(state), open_corners(state), state.built_corners
    sites = []
    for seat in state.seats:
        depth = min(FARTHEST_SITE, roads_left(state, seat))
        reached = corners_by_distance(network_corners(state, seat), sides, built, depth)
        sites.append([corners & free for corners in reached] + [0] * (FARTHEST_SITE - depth))
    # A rival spoils a site by settling on it or beside it.
    spoils_soon = [(near := own[0] | own[1]) | corners_next_to(near) for own in sites]
    spoils_later = [own[2] | corners_next_to(own[2]) for own in sites]
    found = []
    for seat, (here, one, two, three) in enumerate(sites):
        soon = later = 0
        for other in state.seats:
            if other != seat:
                soon, later = soon | spoils_soon[other], later | spoils_later[other]
        contested = soon & (here | one) | (soon | later) & (two | three)
        found.append(_room(productions[seat], (here, one, two, three), contested))
    return found


@lru_cache(CACHE_SIZE)
def _room(production: Production, by_distance: tuple[int, ...], contested: int) -> Room:
    ranked, best = [], [0.0] * len(by_distance)
    for distance, corners in enumerate(by_distance):
        for corner in indices_in(corners):
            value = 0.5 + production.site_value(corner) / 10
            best[distance] = max(best[distance], value)
            ranked.append((value * DISCOUNTS[distance], corner))
    ranked.sort(reverse=True)
    every, safe = _apart(ranked, 0), _apart(ranked, contested)
    here, one = by_distance[:2]
    features = packed(*best, *every, *safe, min(here.bit_count(), 3) / 2, min(one.bit_count(), 4) / 3)
    usable = production.has_settlement_left
    return Room(features, (best[0] * usable, best[1] * usable), 0.45 * every[0] + 0.1 * every[1])


def _apart(ranked: list[tuple[float, int]], closed: int) -> list[float]:
    """The values of the best three sites that could all be settled."""
    values = []
    for value, corner in ranked:
        if not closed >> corner & 1:
            values.append(value)
            closed |= CORNER_NEIGHBOURS[corner]
    return [*values, 0.0, 0.0, 0.0][:3]


def longer_trails(state: State, seat: int) -> list[tuple[int, Route]]:
    """The seat's longest trail with no new road, one and two. Empty if it is out of the race for now."""
    roads = state.roads[seat]
    if roads.bit_count() + 2 < max(SHORTEST_AWARDED, *state.road_lengths):
        return []
    # Only what lies within two roads is passed on, so that more calls hit the cache.
    free, ends = free_sides(state), corners_of_sides(roads)
    ends |= corners_of_sides(sides_at_corners(ends) & free)
    blocked = state.rival_buildings(seat) & ends
    return extensions(roads, sides_at_corners(ends) & free, blocked, min(2, roads_left(state, seat)))


def trail_lengths(state: State, seat: int) -> tuple[int, int, int]:
    """The seat's longest road now, with one more road, and with two."""
    length = state.road_lengths[seat]
    if not (trails := longer_trails(state, seat)):
        return length, length + 1, length + 2
    one = max(length, *[reached for reached, _ in trails[:2]])
    return length, one, max(one, trails[-1][0])


def bays(state: State, seat: int) -> bytes:
    """For each number of dikes still needed: the most that the seat has built at such a water hex."""
    board = state.board
    if not (state.options.catastrophes and board.stock_chips and any(board.stock_tiles)):
        return _NO_BAYS
    pieces = state.settlements[seat], state.cities[seat], state.roads[seat]
    return _bays(board.water, board.land_sides | sum(state.dikes), *pieces)


@lru_cache(CACHE_SIZE)
def _bays(water: int, shut: int, settlements: int, cities: int, roads: int) -> bytes:
    best = [0.0] * MOST_DIKES
    for hex_ in indices_in(hexes_at_corners(corners_of_sides(roads) | settlements | cities) & water):
        if 0 < (gaps := (HEX_SIDES[hex_] & ~shut).bit_count()) <= MOST_DIKES:
            shares = (settlements & HEX_CORNERS[hex_]).bit_count() + 2 * (
                cities & HEX_CORNERS[hex_]
            ).bit_count()
            best[gaps - 1] = max(best[gaps - 1], (0.5 + shares) / 3)
    return packed(*best)


def later_site_value(state: State, production: Production, picks_before: int) -> float:
    """In the set-up: the best corner left for a seat after the others have taken the most productive ones."""
    ranked, free = _most_productive(state.board), open_corners(state)
    for corner in ranked:
        if picks_before and free >> corner & 1:
            free &= ~(1 << corner | CORNER_NEIGHBOURS[corner])
            picks_before -= 1
    left = [corner for corner in ranked if free >> corner & 1][:6]
    return max(map(production.site_value, left), default=0.0) / 10


@lru_cache(64)
def _most_productive(board: Board) -> list[int]:
    return sorted(indices_in(board.land_corners), key=board.dots_around, reverse=True)
