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
    empty_tiles,
)
from catan.engine.board.geometry import Grid, corner_names, side_names
from catan.engine.cards import DEVELOPMENTS, KNIGHT, ONE, Cards, count, counts, pack
from catan.engine.notation.position_fields import Field
from catan.engine.notation.position_progress import PROGRESS_KEYS, read_progress
from catan.engine.options import check_seats, read_options
from catan.engine.recompute import recompute_derived
from catan.engine.state import State
from games.rules import BadOptions, BadPosition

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


def read_position(position: object) -> State:
    fields = Field(position, "position").object_with(_KEYS)
    try:
        options = read_options(fields["options"].mapping())
        players = [player.object_with(_PLAYER_KEYS) for player in fields["players"].items()]
        check_seats(len(players), options)
    except BadOptions as error:
        raise BadPosition(error.key, **error.values) from None
    grid = options.supplies.grid
    state = State(len(players), options, _read_board(grid, fields))
    if fields["robber"].given:
        state.robber = fields["robber"].place(grid.hex_by_name)
        if state.board.terrains[state.robber] == WATER:
            raise BadPosition("The robber must stand on land.")
    for seat, player in enumerate(players):
        _read_pieces(state, seat, player)
    _check_places(state)
    _read_cards(state, players, fields["deck"])
    recompute_derived(state)
    read_progress(state, fields)
    return state


def _read_board(grid: Grid, fields: dict[str, Field]) -> Board:
    if not fields["hexes"].given:
        raise BadPosition("A position needs “hexes”.")
    terrains, chips = empty_tiles(grid)
    for name, tile in fields["hexes"].entries():
        hex_ = name.place(grid.hex_by_name)
        if terrains[hex_] != WATER:
            raise name.repeated()
        terrains[hex_], chips[hex_] = _read_tile(tile)
    tiles, spares = fields["stock_tiles"], fields["stock_chips"]
    return Board(
        grid,
        terrains,
        chips,
        _read_harbours(grid, fields["harbours"], terrains),
        tiles.counts_by_name(TERRAINS, len(grid.hexes) + sum(STOCK_TILES)) if tiles.given else STOCK_TILES,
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


def _read_harbours(grid: Grid, field: Field, terrains: list[int]) -> list[Harbour]:
    harbours: dict[str, Harbour] = {}
    for name, kind in field.entries():
        name.place(grid.side_by_name)
        hex_name, hour = name.text().upper().split(":")
        harbour = Harbour.at(grid.hex_by_name[hex_name], int(hour), kind.word(HARBOUR_KINDS))
        if terrains[harbour.hex] != WATER:
            raise BadPosition("The harbour %(name)s must be named from its own water hex.", name=harbour.name)
        if harbour.name in harbours:
            raise name.repeated()
        harbours[harbour.name] = harbour
    return list(harbours.values())


def _read_pieces(state: State, seat: int, player: dict[str, Field]) -> None:
    grid = state.board.grid
    state.settlements[seat] = player["settlements"].places(grid.corner_by_name)
    state.cities[seat] = player["cities"].places(grid.corner_by_name)
    state.roads[seat] = player["roads"].places(grid.side_by_name)
    state.dikes[seat] = player["dikes"].places(grid.side_by_name)
    if min(roads_left(state, seat), settlements_left(state, seat), cities_left(state, seat)) < 0:
        raise BadPosition(
            "Seat %(seat)d has more than 15 roads and dikes, 5 settlements or 4 cities.", seat=seat
        )
    markers = player["vaccinated"].places(grid.corner_by_name)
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
    supplies = state.options.supplies
    state.hands = [player["hand"].resources(supplies.cards_per_resource) for player in players]
    if not _can_be_dealt(state.hands, supplies.bank):
        raise BadPosition(
            "The game has only %(count)d cards of each resource.", count=supplies.cards_per_resource
        )
    state.bank = supplies.bank - sum(state.hands)
    state.cards = [player["cards"].developments() for player in players]
    state.fresh = [player["fresh"].developments() for player in players]
    knights = count(supplies.deck, KNIGHT)
    state.knights = [player["knights"].number(0, knights, 0) for player in players]
    listed = pack(deck.counts_by_name(DEVELOPMENTS, knights))
    piles = [*state.cards, *state.fresh, sum(state.knights) * ONE[KNIGHT], listed]
    if not _can_be_dealt(piles, supplies.deck):
        raise BadPosition("The position has more development cards than the game.")
    state.deck = listed if deck.given else supplies.deck - sum(piles)


def _can_be_dealt(piles: list[Cards], supply: Cards) -> bool:
    # Count each kind separately, because adding this many packed piles could overflow a byte.
    return all(sum(count(pile, kind) for pile in piles) <= most for kind, most in enumerate(counts(supply)))
