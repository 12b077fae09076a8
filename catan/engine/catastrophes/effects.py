"""The six catastrophes: which hexes each can strike, and what it does to them."""

from collections.abc import Callable
from typing import NamedTuple

from catan.engine.actions.building import settlements_left
from catan.engine.actions.longest_road import award_longest_road
from catan.engine.board.board import (
    DESERT,
    FIELDS,
    FOREST,
    GOLD,
    HILLS,
    MOUNTAINS,
    NO_CHIP,
    PASTURE,
    TERRAINS,
    WATER,
    Board,
)
from catan.engine.board.geometry import HEX_NAMES, corners_of_hexes, indices_in, mask_of, sides_of_hexes
from catan.engine.cards import ONE, count
from catan.engine.catastrophes.damage_report import cost_of, damage_between
from catan.engine.recompute import recompute_derived
from catan.engine.state import Events, State
from games.rules import Chance, Event


class Catastrophe(NamedTuple):
    name: str
    exposed: Callable[[Board], int]
    """The mask of hexes that this catastrophe can strike."""
    spared_reason: str | None
    """The reason that the event gives when a hex with the rolled chip is not exposed."""
    strike: Callable[[State, int], None]


def _flood(state: State, hexes: int) -> None:
    for hex_ in indices_in(hexes):
        state.board = state.board.with_tile(hex_, WATER, NO_CHIP)
        if state.robber == hex_:
            state.robber = None
    land_corners = state.board.land_corners
    state.settlements = [settlements & land_corners for settlements in state.settlements]
    _remove_cities(state, ~land_corners)
    _remove_roads(state, ~state.board.land_sides)


def _drought(state: State, hexes: int) -> None:
    for hex_ in indices_in(hexes):
        state.board = state.board.with_tile(hex_, state.board.terrains[hex_], NO_CHIP)


def _earthquake(state: State, hexes: int) -> None:
    shaken = corners_of_hexes(hexes)
    for seat, cities in enumerate(state.cities):
        # Cities become settlements while the supply lasts, those with the most dots first. The sort is
        # stable, so ties stay in the order of their names.
        richest_first = sorted(indices_in(cities & shaken), key=state.board.dots_around, reverse=True)
        state.settlements[seat] |= mask_of(richest_first[: settlements_left(state, seat)])
    _remove_cities(state, shaken)


def _volcano(state: State, hexes: int) -> None:
    _drought(state, hexes)
    _remove_roads(state, sides_of_hexes(hexes))


def _tornado(state: State, hexes: int) -> None:
    _remove_roads(state, sides_of_hexes(hexes))
    for hex_ in indices_in(hexes):
        board = state.board
        terrain = board.terrains[hex_]
        if terrain < DESERT:
            for seat, hand in enumerate(state.hands):
                state.pay(seat, count(hand, terrain) * ONE[terrain])
        if terrain == FOREST and board.stock_tiles[HILLS]:
            state.board = board.with_tile(hex_, HILLS, board.chips[hex_])
        elif terrain == FOREST:
            state.board = board.with_tile(hex_, DESERT if board.stock_tiles[DESERT] else FOREST, NO_CHIP)


def _epidemic(state: State, hexes: int) -> None:
    infected = corners_of_hexes(hexes)
    _remove_cities(state, infected & ~state.vaccinated)
    state.vaccinated &= ~infected


def _remove_cities(state: State, corners: int) -> None:
    state.cities = [cities & ~corners for cities in state.cities]
    state.vaccinated &= ~corners


def _remove_roads(state: State, sides: int) -> None:
    state.roads = [roads & ~sides for roads in state.roads]


def _of_terrain(*terrains: int) -> Callable[[Board], int]:
    return lambda board: sum(board.hexes_by_terrain[terrain] for terrain in terrains)


CATASTROPHES = (
    Catastrophe("flood", lambda board: board.coastal, "inland", _flood),
    Catastrophe("drought", _of_terrain(FIELDS, FOREST, PASTURE), "terrain", _drought),
    Catastrophe("earthquake", lambda board: board.land, None, _earthquake),
    Catastrophe("volcano", _of_terrain(MOUNTAINS, GOLD), "terrain", _volcano),
    Catastrophe("tornado", lambda board: board.land, None, _tornado),
    Catastrophe("epidemic", lambda board: board.land & ~board.coastal, "coastal", _epidemic),
)
"""In the order of the doubles that cause them, from 1-1 to 6-6."""


def roll_catastrophe(state: State, face: int, chance: Chance, events: Events) -> None:
    catastrophe, board = CATASTROPHES[face - 1], state.board
    dice = [chance.die(), chance.die()]
    picked = board.hexes_by_chip[sum(dice)]
    struck = picked & catastrophe.exposed(board)
    before = state.copy() if struck and events is not None else state
    if struck:
        catastrophe.strike(state, struck)
        recompute_derived(state)
    if events is not None:
        hexes = [
            {
                "hex": HEX_NAMES[hex_],
                "terrain": TERRAINS[board.terrains[hex_]],
                "struck": bool(struck >> hex_ & 1),
                "reason": None if struck >> hex_ & 1 else catastrophe.spared_reason,
            }
            for hex_ in indices_in(picked)
        ]
        damage = damage_between(before, state, struck)
        public = {"seat": state.turn, "catastrophe": catastrophe.name, "dice": dice, "hexes": hexes}
        events.append(Event("catastrophe", {**public, **cost_of(damage, before)}))
        if struck:
            events.append(Event("damage", {"catastrophe": catastrophe.name, **damage}))
    if struck:
        award_longest_road(state, events)
