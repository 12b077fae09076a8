"""Dikes, and the land that rises behind them."""

from functools import lru_cache

from catan.engine.actions.building import build_event, check_free_side, sides_joining
from catan.engine.board.board import DESERT, NO_CHIP, TERRAINS
from catan.engine.board.geometry import (
    CACHE_SIZE,
    HEX_NAMES,
    HEX_SIDES,
    SIDE_HEXES,
    SIDE_NAMES,
    indices_in,
    mask_of,
    side_names,
)
from catan.engine.cards import holds
from catan.engine.costs import DIKE_COST
from catan.engine.moves import Move
from catan.engine.recompute import recompute_derived
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove

MOST_HEXES_CLOSED = 2


def joined_water_sides(state: State, seat: int) -> int:
    return sides_joining(state, seat, state.roads[seat] | state.dikes[seat]) & ~state.board.land_sides


def hexes_closed_by(state: State, side: int) -> list[int]:
    """The water hexes that would be fully enclosed by a dike on this side."""
    shut = state.board.land_sides | state.built_sides | 1 << side
    return [hex_ for hex_ in indices_in(SIDE_HEXES[side]) if not HEX_SIDES[hex_] & ~shut]


def dikes_needed(state: State) -> dict[str, int]:
    """How many more dikes would enclose each water hex. Callers must not change the cached result."""
    return _open_sides(state.board.water, state.board.land_sides | state.built_sides)


@lru_cache(CACHE_SIZE)
def _open_sides(water: int, shut: int) -> dict[str, int]:
    return {HEX_NAMES[hex_]: (HEX_SIDES[hex_] & ~shut).bit_count() for hex_ in indices_in(water)}


def dike_sites(state: State, seat: int) -> int:
    sides, tiles = joined_water_sides(state, seat), sum(state.board.stock_tiles)
    if tiles >= MOST_HEXES_CLOSED:
        return sides
    return mask_of(side for side in indices_in(sides) if len(hexes_closed_by(state, side)) <= tiles)


def build_dike(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    side = move.place
    if state.board.land_sides >> side & 1:
        raise IllegalMove("A dike must have water on both sides.")
    check_free_side(state, seat, side)
    if not joined_water_sides(state, seat) >> side & 1:
        raise IllegalMove(
            "A dike must join your own building, road or dike, and can't pass an opponent's building."
        )
    closed = hexes_closed_by(state, side)
    if len(closed) > sum(state.board.stock_tiles):
        raise IllegalMove("The stock has too few tiles for the land that this dike would raise.")
    if not holds(state.hands[seat], DIKE_COST):
        raise IllegalMove("A dike costs one each of wood, brick and ore.")
    state.pay(seat, DIKE_COST)
    state.dikes[seat] |= 1 << side
    state.built_sides |= 1 << side
    if events is not None:
        events.append(build_event(seat, "dike", SIDE_NAMES[side], DIKE_COST))
    for hex_ in closed:
        _raise_land(state, seat, hex_, chance, events)


def _raise_land(state: State, seat: int, hex_: int, chance: Chance, events: Events) -> None:
    before = state.board
    terrain = chance.pick(TERRAINS, before.stock_tiles)
    chip = before.draw_chip(chance) if terrain != DESERT and before.stock_chips else NO_CHIP
    state.board = before.with_tile(hex_, terrain, chip)
    if events is not None:
        returned = [
            {"seat": owner, "at": name}
            for owner, dikes in enumerate(state.dikes)
            for name in side_names(dikes & HEX_SIDES[hex_])
        ]
        public = {"seat": seat, "hex": HEX_NAMES[hex_], "after": state.board.tile(hex_), "dikes": returned}
        events.append(Event("reclaim", {**public, "harbours": state.board.harbours_lost_since(before)}))
    state.dikes = [dikes & ~HEX_SIDES[hex_] for dikes in state.dikes]
    recompute_derived(state)
