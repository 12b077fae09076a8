"""Cities, settlements and the roads to them, and the race for the longest road."""

from math import exp

from catan.bots.evaluation.economy import LONGEST_HORIZON, Economy
from catan.bots.evaluation.routes import (
    Route,
    corners_by_distance,
    extensions,
    free_sides,
    network_corners,
    routes_to,
)
from catan.bots.planning.purchases import Purchase, Purchases
from catan.engine.actions.building import cities_left, open_corners, roads_left, settlements_left
from catan.engine.actions.longest_road import SHORTEST_AWARDED, longest_trail
from catan.engine.board.geometry import (
    CORNER_NEIGHBOURS,
    corners_next_to,
    corners_of_sides,
    indices_in,
    mask_of,
    sides_at_corners,
)
from catan.engine.costs import CITY_COST, ROAD_COST, SETTLEMENT_COST
from catan.engine.scoring import AWARD_POINTS

FARTHEST_SITE = 4
DISTANT_SITES = 2
SAFE_LEAD = 3


def add_cities(purchases: Purchases, economy: Economy) -> None:
    state, seat = economy.state, economy.seat
    if left := cities_left(state, seat):
        ranked = sorted([(economy.city(c), c) for c in indices_in(state.settlements[seat])], reverse=True)
        items = [
            purchases.add(Purchase("city", corner, CITY_COST, gain, points=1)) for gain, corner in ranked
        ]
        _exclude_if_last_piece(items, left)


def add_settlements(purchases: Purchases, economy: Economy) -> None:
    """Add every corner that can be settled now, and the best few that need roads first."""
    state, seat, weights = economy.state, economy.seat, economy.weights
    left, first = settlements_left(state, seat), 0
    if not left:
        # A city must free a settlement piece first. The best city is the first purchase in the list.
        if not cities_left(state, seat):
            return
        first = purchases.items[0].bit
    road_price = economy.price(ROAD_COST)
    items: list[Purchase] = []
    for rank, (gain, corner, route) in enumerate(_ranked_sites(economy)):
        credit = road_price * (weights.spare_road_credit if rank or not left else weights.road_credit)
        needs, credited = purchases.add_chain("road", route, ROAD_COST, credit)
        items.append(
            purchases.add(Purchase("settle", corner, SETTLEMENT_COST, gain - credited, needs | first, 1))
        )
    for purchase in items:
        purchase.excludes = sum(
            other.bit for other in items if CORNER_NEIGHBOURS[purchase.place] >> other.place & 1
        )
    _exclude_if_last_piece(items, max(left, 1))


def _exclude_if_last_piece(items: list[Purchase], pieces: int) -> None:
    """With only one piece left, each of these purchases rules out the others."""
    if pieces == 1:
        for purchase in items:
            purchase.excludes = sum(other.bit for other in items)


def _ranked_sites(economy: Economy) -> list[tuple[float, int, Route]]:
    state, seat, weights = economy.state, economy.seat, economy.weights
    sides, free = free_sides(state), open_corners(state)
    depth = min(FARTHEST_SITE, roads_left(state, seat))
    by_distance = corners_by_distance(network_corners(state, seat), sides, state.built_corners, depth)
    theirs = corners_of_sides(sum(state.roads) ^ state.roads[seat]) & ~state.built_corners
    nearly_theirs = theirs | corners_of_sides(sides_at_corners(theirs) & sides)
    city_site = weights.city_site / (1 + state.settlements[seat].bit_count())
    room_beyond = weights.room_beyond * economy.horizon / LONGEST_HORIZON
    found: list[tuple[float, float, int, int]] = []
    for distance, corners in enumerate(by_distance):
        if distance > 2 and len(found) >= DISTANT_SITES:
            break
        for corner in indices_in(corners & free):
            beyond = corners_next_to(CORNER_NEIGHBOURS[corner]) & free & ~(1 << corner)
            gain = economy.settlement(corner) + city_site + room_beyond * min(beyond.bit_count(), 3)
            blocking_corners = (1 << corner | CORNER_NEIGHBOURS[corner]) & free
            if distance and blocking_corners & (theirs if distance == 1 else nearly_theirs):
                gain *= exp(-weights.contested)
            elif blocking_corners & nearly_theirs:
                gain += weights.blocking
            found.append((gain * exp(-weights.distance * distance), gain, corner, distance))
    sites: list[tuple[float, int, Route]] = []
    distant = 0
    for _, gain, corner, distance in sorted(found, reverse=True):
        if not distance:
            sites.append((gain, corner, ()))
        elif distant < DISTANT_SITES:
            distant += 1
            longer, route = max(
                (_added_road_length(economy, route), route)
                for route in routes_to(corner, by_distance[:distance], sides)
            )
            sites.append((gain + weights.road_length * longer, corner, route))
    return sites


def _added_road_length(economy: Economy, route: Route) -> int:
    state, seat = economy.state, economy.seat
    trail = longest_trail(state.roads[seat] | mask_of(route), state.rival_buildings(seat))
    return trail - state.road_lengths[seat]


def add_road_race(purchases: Purchases, economy: Economy, max_roads: int) -> None:
    """Add the fewest roads that take the longest road or, for its holder, that extend the lead."""
    state, seat, weights = economy.state, economy.seat, economy.weights
    own, holder = state.road_lengths[seat], state.longest_road
    rival = max(state.road_lengths[other] for other in economy.seen.rivals)
    goal = own + 1 if holder == seat else max(rival + 1, SHORTEST_AWARDED)
    most = min(max_roads, roads_left(state, seat))
    if goal > state.roads[seat].bit_count() + most or (holder == seat and own - rival >= SAFE_LEAD):
        return
    trails = extensions(state.roads[seat], free_sides(state), state.rival_buildings(seat), most)
    route = next((route for length, route in trails if length >= goal and route), None)
    if route is None:
        return
    gain = exp(-weights.early_award * economy.horizon)
    if holder == seat:
        gain *= weights.road_defence * AWARD_POINTS / 2 ** (own - rival)
    else:
        taken = 0 if holder is None else weights.road_award_taken * economy.threats[holder]
        gain *= weights.road_award + taken
    credit = min(weights.race_credit * economy.price(ROAD_COST), gain / len(route))
    needs, credited = purchases.add_chain("road", route, ROAD_COST, credit)
    points = 0 if holder == seat else AWARD_POINTS
    purchases.add(Purchase("reward", -1, 0, max(gain - credited, 0.01), needs, points))
