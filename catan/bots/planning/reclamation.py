"""Plans that win land from the sea: the roads to a bay, and the dikes that close it."""

from math import exp
from typing import NamedTuple

from catan.bots.evaluation.economy import Economy
from catan.bots.evaluation.land import mean_chip_dots, new_chip_value
from catan.bots.evaluation.routes import Route, corners_by_distance, free_sides, network_corners, routes_to
from catan.bots.evaluation.yields import NO_INCOME
from catan.bots.planning.purchases import Purchase, Purchases
from catan.engine.actions.bank import rates_at
from catan.engine.actions.building import (
    cities_left,
    open_corners,
    roads_left,
    settlements_left,
    sides_joining,
)
from catan.engine.board.board import DESERT
from catan.engine.board.geometry import (
    CORNER_HEXES,
    HEX_CORNERS,
    HEX_SIDES,
    SIDE_HEXES,
    corners_next_to,
    corners_of_hexes,
    corners_of_sides,
    hexes_at_corners,
    indices_in,
    mask_of,
    sides_of_hexes,
)
from catan.engine.cards import counts
from catan.engine.costs import DIKE_COST, ROAD_COST

MOST_DIKES = 3
MOST_PIECES = 4
"""The most roads and dikes in one plan."""
FARTHEST_BAY = 2
FARTHEST_SITE = 3
"""Both are counted in roads."""


class Reclamation(NamedTuple):
    profit: float
    """The gain less the price of the pieces."""
    gain: float
    hex: int
    roads: Route
    dikes: Route


def add_reclamation(purchases: Purchases, economy: Economy) -> None:
    """Add the most profitable plan. Each piece gains more than its price, so the plan can span turns."""
    if not (plan := max(_reclamations(economy), default=None)) or plan.profit <= 0:
        return
    share = min(economy.weights.land_credit, plan.gain / (plan.gain - plan.profit))
    needs, for_roads = purchases.add_chain("road", plan.roads, ROAD_COST, share * economy.price(ROAD_COST))
    needs, for_dikes = purchases.add_chain(
        "dike", plan.dikes, DIKE_COST, share * economy.price(DIKE_COST), needs
    )
    purchases.add(Purchase("reward", plan.hex, 0, max(plan.gain - for_roads - for_dikes, 0.01), needs))


def _reclamations(economy: Economy) -> list[Reclamation]:
    state, seat, weights = economy.state, economy.seat, economy.weights
    board, sides = state.board, free_sides(state)
    by_distance = corners_by_distance(network_corners(state, seat), sides, state.built_corners, FARTHEST_BAY)
    shut, pieces_left = board.land_sides | state.built_sides, roads_left(state, seat)
    plans, best_site = [], None
    for hex_ in indices_in(
        hexes_at_corners(sum(by_distance) | corners_of_sides(state.dikes[seat])) & board.water
    ):
        gaps = HEX_SIDES[hex_] & ~shut
        if gaps.bit_count() > MOST_DIKES:
            continue
        roads = (
            _roads_to(corners_of_sides(gaps), by_distance, sides)
            if not _dikes_closing(economy, hex_, 0)
            else ()
        )
        dikes = _dikes_closing(economy, hex_, mask_of(roads))
        pieces = len(roads) + len(dikes)
        if not dikes or pieces > min(MOST_PIECES, pieces_left):
            continue
        # The dike between two bays may close both.
        beside = mask_of(other for side in dikes for other in indices_in(SIDE_HEXES[side]))
        risen = mask_of(
            other for other in indices_in(beside & board.water) if not HEX_SIDES[other] & ~shut & ~gaps
        )
        if risen.bit_count() > sum(board.stock_tiles):
            continue
        if best_site is None:
            best_site = _best_site(economy, 0, ())
        gain = weights.reclamation * _land_value(economy, risen)
        gain += weights.new_site * max(0.0, _best_site(economy, risen, roads) - best_site)
        gain *= exp(-weights.land_delay * (pieces - 1))
        price = len(roads) * economy.price(ROAD_COST) + len(dikes) * economy.price(DIKE_COST)
        plans.append(Reclamation(gain - price, gain, hex_, roads, dikes))
    return plans


def _roads_to(corners: int, by_distance: list[int], sides: int) -> Route:
    """The fewest roads, and at least one, that reach one of these corners; empty if none is in reach."""
    for distance in range(1, len(by_distance)):
        if reached := by_distance[distance] & corners:
            return routes_to(indices_in(reached)[0], by_distance[:distance], sides)[0]
    return ()


def _land_value(economy: Economy, risen: int) -> float:
    """What new hexes bring the seat's buildings: their yield and shelter from floods, less lost harbours."""
    board, own = economy.state.board, economy.state.buildings(economy.seat)
    value = sum(
        new_chip_value(economy, hex_, dict(enumerate(board.stock_tiles))) for hex_ in indices_in(risen)
    )
    value += sum(economy.flood_loss(corner) for corner in indices_in(own & corners_of_hexes(risen)))
    harbours = [harbour for harbour in board.harbours if not risen >> harbour.hex & 1]
    if len(harbours) < len(board.harbours):
        value += economy.gain(NO_INCOME, counts(rates_at(harbours, own)))
    return value


def _best_site(economy: Economy, risen: int, roads: Route) -> float:
    """The net gain of the best settlement in reach, once these hexes have risen and these roads are built."""
    state, seat, weights = economy.state, economy.seat, economy.weights
    if not (settlements_left(state, seat) or cities_left(state, seat)):
        return 0.0
    board = state.board
    crowded = state.built_corners | corners_next_to(state.built_corners)
    free = open_corners(state) | corners_of_hexes(risen) & ~crowded
    # The dikes around a risen hex return to their owners.
    sides = free_sides(state) | sides_of_hexes(risen) & ~sum(state.roads)
    start = network_corners(state, seat) | corners_of_sides(mask_of(roads)) & ~state.built_corners
    fertile = 1 - board.stock_tiles[DESERT] / sum(board.stock_tiles)
    new_hex = economy.dot_value * fertile * mean_chip_dots(board)
    best = 0.0
    for distance, corners in enumerate(corners_by_distance(start, sides, state.built_corners, FARTHEST_SITE)):
        for corner in indices_in(corners & free):
            gain = economy.settlement(corner) + new_hex * (CORNER_HEXES[corner] & risen).bit_count()
            best = max(best, gain * exp(-weights.distance * distance))
    return best


def add_bays_in_reach(purchases: Purchases, economy: Economy) -> None:
    """A beginner's view: only bays that need no road first, and no dike is worth its price alone."""
    state, seat, weights = economy.state, economy.seat, economy.weights
    board = state.board
    reach = network_corners(state, seat) | corners_of_sides(state.dikes[seat])
    crowded = state.built_corners | corners_next_to(state.built_corners)
    sites = (open_corners(state) & (reach | corners_next_to(reach))).bit_count()
    tiles = dict(enumerate(board.stock_tiles))
    plans = []
    for hex_ in indices_in(hexes_at_corners(reach) & ~board.land):
        if route := _dikes_closing(economy, hex_, 0):
            gain = weights.reclamation * new_chip_value(economy, hex_, tiles)
            fresh_corners = (HEX_CORNERS[hex_] & ~crowded & ~board.land_corners).bit_count()
            gain += weights.new_corners * min(fresh_corners, 2) / (1 + sites)
            plans.append((gain / len(route), gain, hex_, route))
    for each, gain, hex_, route in sorted(plans, reverse=True)[:2]:
        credit = min(weights.dike_credit * economy.price(DIKE_COST), each)
        needs, credited = purchases.add_chain("dike", route, DIKE_COST, credit)
        purchases.add(Purchase("reward", hex_, 0, gain - credited, needs))


def _dikes_closing(economy: Economy, hex_: int, new_roads: int) -> Route:
    """The dikes that would enclose a hex; empty if it takes too many, or some are out of reach."""
    state, seat = economy.state, economy.seat
    gaps = HEX_SIDES[hex_] & ~state.board.land_sides & ~state.built_sides
    if gaps.bit_count() > min(MOST_DIKES, roads_left(state, seat)):
        return ()
    pieces, route = state.roads[seat] | state.dikes[seat] | new_roads, []
    while joined := gaps & sides_joining(state, seat, pieces):
        route += indices_in(joined)
        pieces, gaps = pieces | joined, gaps ^ joined
    return () if gaps else tuple(route)
