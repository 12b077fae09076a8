"""Reading a position: its board, pieces and cards."""

from catan.engine.actions.building import cities_left, roads_left, settlements_left
from catan.engine.board.board import (
    CHIP_NAMES,
    CHIPS,
    DESERT,
    HARBOUR_KINDS,
    NO_CHIP,
    STOCK_TILES,
    TERRAINS,
    WATER,
    Board,
    Harbour,
)
from catan.engine.board.geometry import (
    CORNER_BY_NAME,
    HEX_BY_NAME,
    HEXES,
    SIDE_BY_NAME,
    corner_names,
    side_names,
)
from catan.engine.cards import DEVELOPMENTS, FULL_BANK, FULL_DECK, KNIGHT, ONE, count, counts, holds, pack
from catan.engine.notation.position_fields import Field
from catan.engine.notation.position_progress import PROGRESS_KEYS, read_progress
from catan.engine.options import read_options
from catan.engine.recompute import recompute_derived
from catan.engine.state import State
from games.rules import BadOptions, BadPosition

SEAT_COUNTS = range(3, 5)
_KEYS = (
    "options",
    "hexes",
    "harbours",
    "stock_tiles",
    "stock_chips",
    "robber",
    "players",
    "deck",
    *PROGRESS_KEYS,
)
_PLAYER_KEYS = ("settlements", "cities", "vaccinated", "roads", "dikes", "hand", "cards", "fresh", "knights")
_MOST_SPARE_TILES = len(HEXES) + sum(STOCK_TILES)
_MOST_KNIGHTS = count(FULL_DECK, KNIGHT)


def read_position(position: object) -> State:
    fields = Field(position, "position").object_with(_KEYS)
    try:
        options = read_options(fields["options"].mapping())
    except BadOptions as error:
        raise BadPosition(error.key, **error.values) from None
    players = [player.object_with(_PLAYER_KEYS) for player in fields["players"].items()]
    if len(players) not in SEAT_COUNTS:
        raise BadPosition("“players” must list three or four players.")
    state = State(len(players), options, _read_board(fields))
    if fields["robber"].given:
        state.robber = fields["robber"].place(HEX_BY_NAME)
        if state.board.terrains[state.robber] == WATER:
            raise BadPosition("The robber must stand on land.")
    for seat, player in enumerate(players):
        _read_pieces(state, seat, player)
    _check_places(state)
    _read_cards(state, players, fields["deck"])
    recompute_derived(state)
    read_progress(state, fields)
    return state


def _read_board(fields: dict[str, Field]) -> Board:
    if not fields["hexes"].given:
        raise BadPosition("A position needs “hexes”.")
    terrains, chips = [WATER] * len(HEXES), [NO_CHIP] * len(HEXES)
    for name, tile in fields["hexes"].entries():
        hex_ = name.place(HEX_BY_NAME)
        if terrains[hex_] != WATER:
            raise name.repeated()
        terrains[hex_], chips[hex_] = _read_tile(tile)
    tiles, spares = fields["stock_tiles"], fields["stock_chips"]
    return Board(
        terrains,
        chips,
        _read_harbours(fields["harbours"], terrains),
        tiles.counts_by_name(TERRAINS, _MOST_SPARE_TILES) if tiles.given else STOCK_TILES,
        [_read_chip(chip) for chip in spares.items()] if spares.given else CHIPS,
    )


def _read_tile(tile: Field) -> tuple[int, int]:
    name, *chip = tile.text().split(maxsplit=1) or [""]
    terrain = Field(name, tile.path).word(TERRAINS)
    if chip and terrain == DESERT:
        raise BadPosition("“%(key)s” is desert, which carries no chip.", key=tile.path)
    return terrain, CHIPS[Field(chip[0], tile.path).word(CHIP_NAMES)] if chip else NO_CHIP


def _read_chip(chip: Field) -> int:
    return CHIPS[Field(str(chip.number(CHIPS[0], CHIPS[-1])), chip.path).word(CHIP_NAMES)]


def _read_harbours(field: Field, terrains: list[int]) -> list[Harbour]:
    harbours: dict[str, Harbour] = {}
    for name, kind in field.entries():
        name.place(SIDE_BY_NAME)
        hex_name, hour = name.text().upper().split(":")
        harbour = Harbour.at(HEX_BY_NAME[hex_name], int(hour), kind.word(HARBOUR_KINDS))
        if terrains[harbour.hex] != WATER:
            raise BadPosition("The harbour %(name)s must be named from its own water hex.", name=harbour.name)
        if harbour.name in harbours:
            raise name.repeated()
        harbours[harbour.name] = harbour
    return list(harbours.values())


def _read_pieces(state: State, seat: int, player: dict[str, Field]) -> None:
    state.settlements[seat] = player["settlements"].places(CORNER_BY_NAME)
    state.cities[seat] = player["cities"].places(CORNER_BY_NAME)
    state.roads[seat] = player["roads"].places(SIDE_BY_NAME)
    state.dikes[seat] = player["dikes"].places(SIDE_BY_NAME)
    if min(roads_left(state, seat), settlements_left(state, seat), cities_left(state, seat)) < 0:
        raise BadPosition(
            "Seat %(seat)d has more than 15 roads and dikes, 5 settlements or 4 cities.", seat=seat
        )
    markers = player["vaccinated"].places(CORNER_BY_NAME)
    if stray := markers & ~state.cities[seat]:
        raise BadPosition("The marker at %(name)s is not on its owner's city.", name=corner_names(stray)[0])
    state.vaccinated |= markers


def _check_places(state: State) -> None:
    board = state.board
    for masks, names in (
        (state.settlements + state.cities, corner_names),
        (state.roads + state.dikes, side_names),
    ):
        taken = 0
        for mask in masks:
            if taken & mask:
                raise BadPosition("Two pieces stand at %(name)s.", name=names(taken & mask)[0])
            taken |= mask
    buildings = sum(state.settlements + state.cities)
    if at_sea := corner_names(buildings & ~board.land_corners) + side_names(
        sum(state.roads) & ~board.land_sides
    ):
        raise BadPosition("The piece at %(name)s is not on land.", name=at_sea[0])
    if on_land := side_names(sum(state.dikes) & board.land_sides):
        raise BadPosition("The dike at %(name)s is on land.", name=on_land[0])


def _read_cards(state: State, players: list[dict[str, Field]], deck: Field) -> None:
    state.hands = [player["hand"].resources() for player in players]
    if not holds(FULL_BANK, sum(state.hands)):
        raise BadPosition("The game has only 19 cards of each resource.")
    state.bank = FULL_BANK - sum(state.hands)
    state.cards = [player["cards"].developments() for player in players]
    state.fresh = [player["fresh"].developments() for player in players]
    state.knights = [player["knights"].number(0, _MOST_KNIGHTS, 0) for player in players]
    listed = pack(deck.counts_by_name(DEVELOPMENTS, _MOST_KNIGHTS))
    piles = [*state.cards, *state.fresh, sum(state.knights) * ONE[KNIGHT], listed]
    # Count each kind separately, because adding this many packed piles could overflow a byte.
    for kind, most in enumerate(counts(FULL_DECK)):
        if sum(count(pile, kind) for pile in piles) > most:
            raise BadPosition("The position has more development cards than the game.")
    state.deck = listed if deck.given else FULL_DECK - sum(piles)
