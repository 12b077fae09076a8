"""Dealing a board: the island, or the variant's scattered land."""

from collections.abc import Sequence

from catan.engine.board.board import (
    CHIP_NAMES,
    CHIPS,
    DESERT,
    HARBOUR_KINDS,
    NO_CHIP,
    TERRAINS,
    WATER,
    Board,
    Harbour,
)
from catan.engine.board.geometry import (
    ALL_HEXES,
    HEX_BY_NAME,
    HEX_NAMES,
    HEX_NEIGHBOURS,
    HEXES,
    RIM_HEXES,
    SIDE_HOURS,
    corners_of_hexes,
    indices_in,
    mask_of,
)
from games.rules import Chance

LAND_TILES = (4, 3, 4, 4, 3, 1, 0)
HARBOUR_TILES = (1, 1, 1, 1, 1, 4)
PLAIN_WATER_TILES = 9
RED_CHIPS = (6, 6, 8, 8)
OTHER_CHIPS = (1, 2, 2, 2, 0, 0, 2, 2, 2, 1)
ISLAND_HARBOURS = {"A1": 5, "A3": 7, "B5": 7, "D7": 9, "F5": 11, "G3": 11, "G1": 1, "E1": 3, "C1": 3}
_SCATTERED_NAMES = (*TERRAINS, "water", *(f"harbour-{kind}" for kind in HARBOUR_KINDS))
_HOUR_NAMES = tuple(map(str, SIDE_HOURS))


def deal_board(layout: str, chance: Chance) -> Board:
    terrains, harbours = _island(chance) if layout == "island" else _scattered(chance)
    return Board(terrains, _deal_chips(terrains, chance), harbours)


def _draw(number: int, names: Sequence[str], counts: Sequence[int], chance: Chance) -> list[int]:
    bag = list(counts)
    drawn = []
    for _ in range(number):
        drawn.append(chance.pick(names, bag))
        bag[drawn[-1]] -= 1
    return drawn


def _island(chance: Chance) -> tuple[list[int], list[Harbour]]:
    tiles = iter(_draw(sum(LAND_TILES), TERRAINS, LAND_TILES, chance))
    terrains = [WATER if RIM_HEXES >> hex_ & 1 else next(tiles) for hex_ in HEXES]
    kinds = _draw(len(ISLAND_HARBOURS), HARBOUR_KINDS, HARBOUR_TILES, chance)
    placed = zip(ISLAND_HARBOURS.items(), kinds, strict=True)
    return terrains, [Harbour.at(HEX_BY_NAME[name], hour, kind) for (name, hour), kind in placed]


def _scattered(chance: Chance) -> tuple[list[int], list[Harbour]]:
    while True:
        tiles = _draw(len(HEXES), _SCATTERED_NAMES, (*LAND_TILES, PLAIN_WATER_TILES, *HARBOUR_TILES), chance)
        water = mask_of(hex_ for hex_ in HEXES if tiles[hex_] >= WATER)
        if any(not HEX_NEIGHBOURS[hex_] & water for hex_ in indices_in(water & ~RIM_HEXES)):
            continue
        land_corners = corners_of_hexes(ALL_HEXES ^ water)
        kinds = {hex_: tile - WATER - 1 for hex_, tile in enumerate(tiles) if tile > WATER}
        harbours = [
            found
            for hex_, kind in kinds.items()
            if (found := _orient_harbour(hex_, kind, land_corners, chance))
        ]
        if len(harbours) == len(kinds):
            return [min(tile, WATER) for tile in tiles], harbours


def _orient_harbour(hex_: int, kind: int, land_corners: int, chance: Chance) -> Harbour | None:
    """Turn a harbour clockwise from a random side until both its corners are on land."""
    start = chance.pick(_HOUR_NAMES, [1] * len(SIDE_HOURS))
    for hour in SIDE_HOURS[start:] + SIDE_HOURS[:start]:
        harbour = Harbour.at(hex_, hour, kind)
        if not harbour.corners & ~land_corners:
            return harbour
    return None


def _deal_chips(terrains: Sequence[int], chance: Chance) -> list[int]:
    # Redrawing only the places of the 6s and 8s gives the same odds as reshuffling every chip, and is much
    # faster.
    fertile = [int(terrain not in (DESERT, WATER)) for terrain in terrains]
    while True:
        red = _draw(len(RED_CHIPS), HEX_NAMES, fertile, chance)
        red_hexes = mask_of(red)
        if not any(HEX_NEIGHBOURS[hex_] & red_hexes for hex_ in red):
            break
    others = [hex_ for hex_ in HEXES if fertile[hex_] and hex_ not in red]
    drawn = [CHIPS[index] for index in _draw(len(others), CHIP_NAMES, OTHER_CHIPS, chance)]
    chips = dict(zip((*red, *others), (*RED_CHIPS, *drawn), strict=True))
    return [chips.get(hex_, NO_CHIP) for hex_ in HEXES]
