"""Roads, settlements and cities."""

from catan.engine.actions.bank import rates_at
from catan.engine.actions.longest_road import award_longest_road, measure_cut_roads, measure_new_road
from catan.engine.board.geometry import (
    CORNER_NAMES,
    CORNER_NEIGHBOURS,
    CORNER_SIDES,
    SIDE_NAMES,
    corners_next_to,
    corners_of_sides,
    sides_at_corners,
)
from catan.engine.cards import Cards, as_counts, holds
from catan.engine.costs import (
    CITY_COST,
    CITY_PIECES,
    ROAD_COST,
    ROAD_PIECES,
    SETTLEMENT_COST,
    SETTLEMENT_PIECES,
)
from catan.engine.moves import Move
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove


def roads_left(state: State, seat: int) -> int:
    return ROAD_PIECES - (state.roads[seat] | state.dikes[seat]).bit_count()


def settlements_left(state: State, seat: int) -> int:
    return SETTLEMENT_PIECES - state.settlements[seat].bit_count()


def cities_left(state: State, seat: int) -> int:
    return CITY_PIECES - state.cities[seat].bit_count()


def sides_joining(state: State, seat: int, pieces: int) -> int:
    """The free sides at a seat's buildings, and at its `pieces` where no rival's building is in the way."""
    reach = state.settlements[seat] | state.cities[seat] | corners_of_sides(pieces) & ~state.built_corners
    return sides_at_corners(reach) & ~state.built_sides


def road_sites(state: State, seat: int) -> int:
    return sides_joining(state, seat, state.roads[seat]) & state.board.land_sides


def open_corners(state: State) -> int:
    """The corners on land that keep their distance from every building."""
    return state.board.land_corners & ~(state.built_corners | corners_next_to(state.built_corners))


def settlement_sites(state: State, seat: int) -> int:
    return corners_of_sides(state.roads[seat]) & open_corners(state)


def build_event(seat: int, piece: str, at: str, cost: Cards) -> Event:
    return Event("build", {"seat": seat, "piece": piece, "at": at, "cost": as_counts(cost)})


def check_free_side(state: State, seat: int, side: int) -> None:
    if state.built_sides >> side & 1:
        raise IllegalMove("That side is already taken.")
    if not roads_left(state, seat):
        raise IllegalMove("You have no road pieces left.")


def check_road_site(state: State, seat: int, side: int) -> None:
    if not state.board.land_sides >> side & 1:
        raise IllegalMove("A road must be on land.")
    check_free_side(state, seat, side)
    if not sides_joining(state, seat, state.roads[seat]) >> side & 1:
        raise IllegalMove(
            "A road must join your own building or road, and can't pass an opponent's building."
        )


def place_road(state: State, seat: int, side: int, cost: Cards, events: Events) -> None:
    state.pay(seat, cost)
    state.roads[seat] |= 1 << side
    state.built_sides |= 1 << side
    if events is not None:
        events.append(build_event(seat, "road", SIDE_NAMES[side], cost))
    measure_new_road(state, seat, side)
    award_longest_road(state, events)


def build_road(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    check_road_site(state, seat, move.place)
    if not holds(state.hands[seat], ROAD_COST):
        raise IllegalMove("A road costs one wood and one brick.")
    place_road(state, seat, move.place, ROAD_COST, events)


def check_open_corner(state: State, corner: int) -> None:
    if not state.board.land_corners >> corner & 1:
        raise IllegalMove("A settlement must be on land.")
    if state.built_corners >> corner & 1:
        raise IllegalMove("That corner is already taken.")
    if state.built_corners & CORNER_NEIGHBOURS[corner]:
        raise IllegalMove("A settlement must be two sides away from every other building.")


def place_settlement(state: State, seat: int, corner: int, cost: Cards, events: Events) -> None:
    state.pay(seat, cost)
    state.settlements[seat] |= 1 << corner
    state.built_corners |= 1 << corner
    state.rates[seat] = rates_at(state.board.harbours, state.buildings(seat))
    state.claims = {}
    if events is not None:
        events.append(build_event(seat, "settlement", CORNER_NAMES[corner], cost))
    measure_cut_roads(state, seat, corner)
    award_longest_road(state, events)


def build_settlement(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    check_open_corner(state, move.place)
    if not state.roads[seat] & CORNER_SIDES[move.place]:
        raise IllegalMove("A settlement must be at one of your roads.")
    if not settlements_left(state, seat):
        raise IllegalMove("You have no settlements left. A city gives one back.")
    if not holds(state.hands[seat], SETTLEMENT_COST):
        raise IllegalMove("A settlement costs one each of wood, brick, wool and grain.")
    place_settlement(state, seat, move.place, SETTLEMENT_COST, events)


def build_city(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    corner = 1 << move.place
    if not state.settlements[seat] & corner:
        raise IllegalMove("A city must replace one of your settlements.")
    if not cities_left(state, seat):
        raise IllegalMove("You have no cities left.")
    if not holds(state.hands[seat], CITY_COST):
        raise IllegalMove("A city costs two grain and three ore.")
    state.pay(seat, CITY_COST)
    state.settlements[seat] ^= corner
    state.cities[seat] |= corner
    state.claims = {}
    if events is not None:
        events.append(build_event(seat, "city", CORNER_NAMES[move.place], CITY_COST))
