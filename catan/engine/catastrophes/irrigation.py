"""Irrigation in its three forms: a new chip, a new forest, and a desert made fertile."""

from functools import lru_cache

from catan.engine.actions.longest_road import reachable_by_road
from catan.engine.board.board import DESERT, FOREST, HILLS, NO_CHIP, TERRAINS, Board
from catan.engine.board.geometry import CACHE_SIZE, HEX_NAMES, hexes_at_corners, indices_in, mask_of
from catan.engine.cards import ONE, WOOD, Cards, as_counts, count, holds, size
from catan.engine.costs import AFFORESTATION_WOOD, DESERT_IRRIGATION_CARDS, IRRIGATION_CARDS
from catan.engine.moves import Move, card_choices
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove


def watered_hexes(state: State, seat: int) -> int:
    """The land hexes on which the seat has a building that touches water, or is joined to it by roads."""
    own, board = state.buildings(seat), state.board
    return _watered(own, state.roads[seat], state.built_corners ^ own, board.water_corners) & board.land


@lru_cache(CACHE_SIZE)
def _watered(buildings: int, roads: int, blockers: int, water_corners: int) -> int:
    inland = indices_in(buildings & ~water_corners)
    connected = mask_of(
        corner for corner in inland if reachable_by_road(1 << corner, roads, blockers)[0] & water_corners
    )
    return hexes_at_corners(buildings & water_corners | connected)


def irrigation_price(board: Board, hex_: int) -> int:
    return DESERT_IRRIGATION_CARDS if board.terrains[hex_] == DESERT else IRRIGATION_CARDS


def _fertile_tiles(board: Board) -> list[int]:
    return [0 if terrain == DESERT else spare for terrain, spare in enumerate(board.stock_tiles)]


def irrigable_hexes(board: Board) -> int:
    """The hexes without a chip that the stock can supply: with a chip, and for a desert also with a tile."""
    if not board.stock_chips:
        return 0
    if sum(board.stock_tiles) > board.stock_tiles[DESERT]:
        return board.chipless
    return board.chipless & ~board.hexes_by_terrain[DESERT]


def afforestation_extras(hand: Cards) -> Cards:
    """The cards that could be paid in addition to the two wood; empty if the hand lacks that wood."""
    return hand - count(hand, WOOD) * ONE[WOOD] if holds(hand, AFFORESTATION_WOOD) else 0


def irrigation_moves(state: State, seat: int) -> list[Move]:
    board, hand = state.board, state.hands[seat]
    watered = watered_hexes(state, seat)
    moves: list[Move] = []
    if watered & board.chipless:
        for hex_ in indices_in(watered & irrigable_hexes(board)):
            moves += card_choices("irrigate", hand, irrigation_price(board, hex_), hex_)
    hills = watered & board.hexes_by_terrain[HILLS]
    if hills and board.stock_tiles[FOREST] and (extras := afforestation_extras(hand)):
        for hex_ in indices_in(hills):
            moves += card_choices("afforest", extras, 1, hex_)
    return moves


def _check_watered(state: State, seat: int, hex_: int) -> None:
    if not hexes_at_corners(state.buildings(seat)) >> hex_ & 1:
        raise IllegalMove("You need a building on that hex.")
    if not watered_hexes(state, seat) >> hex_ & 1:
        raise IllegalMove("Your building there needs a way to water: the coast, or your roads leading to it.")


def irrigate(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    board, hex_ = state.board, move.place
    if not board.chipless >> hex_ & 1:
        raise IllegalMove("Only land with no chip can be irrigated.")
    _check_watered(state, seat, hex_)
    if not board.stock_chips:
        raise IllegalMove("The stock has no chip left.")
    if not irrigable_hexes(board) >> hex_ & 1:
        raise IllegalMove("The stock has no tile left that could replace the desert.")
    price = irrigation_price(board, hex_)
    if size(move.cards) != price:
        raise IllegalMove("Irrigating that hex costs exactly %(count)d cards.", count=price)
    if not holds(state.hands[seat], move.cards):
        raise IllegalMove("You don't have those cards.")
    terrain = board.terrains[hex_]
    if terrain == DESERT:
        terrain = chance.pick(TERRAINS, _fertile_tiles(board))
    _pay_and_change_board(
        state, seat, move, move.cards, board.with_tile(hex_, terrain, board.draw_chip(chance)), events
    )


def afforest(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    board, hex_ = state.board, move.place
    if board.terrains[hex_] != HILLS:
        raise IllegalMove("Only hills can be afforested.")
    _check_watered(state, seat, hex_)
    if not board.stock_tiles[FOREST]:
        raise IllegalMove("The stock has no forest left.")
    if not holds(afforestation_extras(state.hands[seat]), move.cards):
        raise IllegalMove("Afforesting costs two wood and one card of another resource.")
    _pay_and_change_board(
        state, seat, move, AFFORESTATION_WOOD + move.cards, board.with_tile(hex_, FOREST, NO_CHIP), events
    )


def _pay_and_change_board(
    state: State, seat: int, move: Move, cost: Cards, board: Board, events: Events
) -> None:
    if events is not None:
        tiles = {"before": state.board.tile(move.place), "after": board.tile(move.place)}
        events.append(
            Event(move.kind, {"seat": seat, "hex": HEX_NAMES[move.place], "cost": as_counts(cost), **tiles})
        )
    state.pay(seat, cost)
    state.board = board
    state.claims = {}
