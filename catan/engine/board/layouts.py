"""Dealing a board: the island, or the variant's scattered land. `docs/fairness.md` lists every draw."""

from collections.abc import Iterable, Sequence

from catan.engine.board.board import (
    CHIP_NAMES,
    CHIPS,
    DESERT,
    HARBOUR_KINDS,
    TERRAINS,
    WATER,
    Board,
    Harbour,
    empty_tiles,
)
from catan.engine.board.geometry import (
    CORNER_HEXES,
    HEX_NEIGHBOURS,
    RIM_HEXES,
    SIDE_HOURS,
    corners_of_hexes,
    indices_in,
    mask_of,
)
from catan.engine.options import Options
from catan.engine.supplies import Supplies
from games.rules import Chance

RED_CHIPS = (6, 8)
_SCATTERED_NAMES = (*TERRAINS, "water", *(f"harbour-{kind}" for kind in HARBOUR_KINDS))
_HOUR_NAMES = tuple(map(str, SIDE_HOURS))
Tiles = dict[int, int]
"""The terrain of each land hex, in reading order."""


def deal_board(options: Options, chance: Chance) -> Board:
    supplies, balanced = options.supplies, options.deal == "balanced"
    land, harbours = (_island if options.layout == "island" else _scattered)(supplies, balanced, chance)
    terrains, chips = empty_tiles(supplies.grid)
    for hex_, terrain in land.items():
        terrains[hex_] = terrain
    for hex_, chip in _deal_chips(supplies, land, balanced, chance).items():
        chips[hex_] = chip
    return Board(supplies.grid, terrains, chips, harbours)


def _draw(number: int, names: Sequence[str], counts: Sequence[int], chance: Chance) -> list[int]:
    bag = list(counts)
    drawn = []
    for _ in range(number):
        drawn.append(chance.pick(names, bag))
        bag[drawn[-1]] -= 1
    return drawn


def _island(supplies: Supplies, balanced: bool, chance: Chance) -> tuple[Tiles, list[Harbour]]:
    inner = indices_in(supplies.grid.all_hexes & ~RIM_HEXES)
    while True:
        land = dict(zip(inner, _draw(len(inner), TERRAINS, supplies.land_tiles, chance), strict=True))
        if not (balanced and _three_alike_meet(land)):
            break
    kinds = _draw(len(supplies.island_harbours), HARBOUR_KINDS, supplies.harbour_tiles, chance)
    placed = zip(supplies.island_harbours.items(), kinds, strict=True)
    return land, [Harbour.at(supplies.grid.hex_by_name[name], hour, kind) for (name, hour), kind in placed]


def _scattered(supplies: Supplies, balanced: bool, chance: Chance) -> tuple[Tiles, list[Harbour]]:
    grid = supplies.grid
    plain_water = len(grid.hexes) - sum(supplies.land_tiles) - sum(supplies.harbour_tiles)
    bag = (*supplies.land_tiles, plain_water, *supplies.harbour_tiles)
    while True:
        tiles = dict(zip(grid.hexes, _draw(len(grid.hexes), _SCATTERED_NAMES, bag, chance), strict=True))
        land = {hex_: tile for hex_, tile in tiles.items() if tile < WATER}
        water = grid.all_hexes ^ mask_of(land)
        if any(not HEX_NEIGHBOURS[hex_] & water for hex_ in indices_in(water & ~RIM_HEXES)):
            continue
        if balanced and _three_alike_meet(land):
            continue
        land_corners = corners_of_hexes(mask_of(land))
        kinds = {hex_: tile - WATER - 1 for hex_, tile in tiles.items() if tile > WATER}
        harbours = [
            found
            for hex_, kind in kinds.items()
            if (found := _orient_harbour(hex_, kind, land_corners, chance))
        ]
        if len(harbours) == len(kinds):
            return land, harbours


def _orient_harbour(hex_: int, kind: int, land_corners: int, chance: Chance) -> Harbour | None:
    """Turn a harbour clockwise from a random side until both its corners are on land."""
    start = chance.pick(_HOUR_NAMES, [1] * len(SIDE_HOURS))
    for hour in SIDE_HOURS[start:] + SIDE_HOURS[:start]:
        harbour = Harbour.at(hex_, hour, kind)
        if not harbour.corners & ~land_corners:
            return harbour
    return None


def _deal_chips(supplies: Supplies, land: Tiles, balanced: bool, chance: Chance) -> dict[int, int]:
    # Redrawing only the places of the 6s and 8s gives the same odds as reshuffling every chip until they lie
    # apart, and is much faster.
    fertile = [hex_ for hex_, terrain in land.items() if terrain != DESERT]
    grid, supply = supplies.grid, dict(zip(CHIPS, supplies.chips, strict=True))
    red_chips = [chip for chip in RED_CHIPS for _ in range(supply[chip])]
    sites = [int(hex_ in fertile) for hex_ in grid.hexes]
    while True:
        red = [grid.hexes[index] for index in _draw(len(red_chips), grid.hex_names, sites, chance)]
        if not _any_neighbours(red):
            break
    others = [hex_ for hex_ in fertile if hex_ not in red]
    bag = [0 if chip in RED_CHIPS else number for chip, number in supply.items()]
    while True:
        drawn = [CHIPS[index] for index in _draw(len(others), CHIP_NAMES, bag, chance)]
        chips = dict(zip((*red, *others), (*red_chips, *drawn), strict=True))
        if not (balanced and any(map(_any_neighbours, _grouped(chips)))):
            return chips


def _grouped(values: dict[int, int]) -> list[list[int]]:
    """For each terrain or chip, the hexes that have it."""
    return [[hex_ for hex_ in values if values[hex_] == value] for value in set(values.values())]


def _any_neighbours(hexes: Iterable[int]) -> bool:
    mask = mask_of(hexes)
    return any(HEX_NEIGHBOURS[hex_] & mask for hex_ in indices_in(mask))


def _three_alike_meet(land: Tiles) -> bool:
    return any(
        (CORNER_HEXES[corner] & alike).bit_count() == 3
        for alike in map(mask_of, _grouped(land))
        for corner in indices_in(corners_of_hexes(alike))
    )
