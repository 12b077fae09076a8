"""The set-up: a settlement and a road each, in seat order and then back."""

from catan.engine.actions.building import (
    check_open_corner,
    check_road_site,
    open_corners,
    place_road,
    place_settlement,
)
from catan.engine.actions.production import pay_claims
from catan.engine.actions.turns import begin_turn
from catan.engine.board.board import DESERT
from catan.engine.board.geometry import CORNER_HEXES, corners_of_sides, indices_in, sides_at_corners
from catan.engine.board.layouts import deal_board
from catan.engine.moves import Move
from catan.engine.options import Options, check_seats
from catan.engine.recompute import recompute_derived
from catan.engine.state import Events, State
from games.rules import Chance, IllegalMove


def new_game(seats: int, options: Options, chance: Chance) -> State:
    check_seats(seats, options)
    state = State(seats, options, deal_board(options, chance))
    state.robber = state.board.terrains.index(DESERT)
    recompute_derived(state)
    return state


def placing_order(state: State) -> list[int]:
    return [*state.seats, *reversed(state.seats)]


def roadless_settlement(state: State) -> int:
    """The settlement that still needs its road, as a mask; 0 if the next piece is a settlement."""
    return state.settlements[state.turn] & ~corners_of_sides(state.roads[state.turn])


def first_road_sites(state: State) -> int:
    return sides_at_corners(roadless_settlement(state)) & state.board.land_sides & ~state.built_sides


def place_first_settlement(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if roadless_settlement(state):
        raise IllegalMove("Place a road at your new settlement first.")
    check_open_corner(state, move.place)
    place_settlement(state, seat, move.place, 0, events)
    if state.settlements[seat].bit_count() == 2:
        terrains = state.board.terrains
        hexes = [hex_ for hex_ in indices_in(CORNER_HEXES[move.place]) if terrains[hex_] < DESERT]
        pay_claims(state, None, [(hex_, seat, terrains[hex_], 1) for hex_ in hexes], None, events)


def place_first_road(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    settlement = roadless_settlement(state)
    if not settlement:
        raise IllegalMove("Place a settlement first.")
    if not sides_at_corners(settlement) >> move.place & 1:
        raise IllegalMove("This road must touch your new settlement.")
    check_road_site(state, seat, move.place)
    place_road(state, seat, move.place, 0, events)
    waiting = placing_order(state)[state.built_sides.bit_count() :]
    # Only a board much smaller than a dealt one can run out of corners.
    if waiting and open_corners(state):
        state.turn = waiting[0]
    else:
        begin_turn(state, 0, events)
