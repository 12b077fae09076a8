from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from catan.engine import RULES
from catan.engine.board.geometry import (
    CORNER_HEXES,
    GRIDS,
    HEX_NEIGHBOURS,
    SIDE_CORNERS,
    SIDE_HEXES,
    corners_next_to,
    hex_names,
    indices_in,
)
from games.chance import SeededChance
from tests.catan.scenario import ISLAND, LARGE_ISLAND, RESOURCES

SEEDS = range(40)
INNER = {"standard": ISLAND, "large": LARGE_ISLAND}
TERRAINS = {
    "standard": {"forest": 4, "hills": 3, "pasture": 4, "fields": 4, "mountains": 3, "desert": 1},
    "large": {"forest": 6, "hills": 5, "pasture": 6, "fields": 6, "mountains": 5, "desert": 2},
}
COMMON_CHIPS = (3, 4, 5, 6, 8, 9, 10, 11)
CHIPS = {"standard": [2, *COMMON_CHIPS * 2, 12], "large": [2, 2, *COMMON_CHIPS * 3, 12, 12]}
HARBOURS = {"standard": [*RESOURCES, *["any"] * 4], "large": [*RESOURCES, "wool", *["any"] * 5]}

every_size = pytest.mark.parametrize("size", GRIDS)
every_layout = pytest.mark.parametrize("layout", ["island", "scattered"])
every_deal = pytest.mark.parametrize("kind", ["random", "balanced"])


@cache
def deal(size, layout, kind, seed):
    options = RULES.check_options({"size": size, "layout": layout, "deal": kind})
    seats = RULES.seat_counts_for(options)[-1]
    return RULES.write_position(RULES.start(seats, options, SeededChance(Random(seed))))


def neighbours(size, name):
    return hex_names(HEX_NEIGHBOURS[GRIDS[size].hex_by_name[name]])


def tiles_of(position):
    return {name: tile.split() for name, tile in position["hexes"].items()}


@every_size
@every_layout
@every_deal
def test_a_deal_uses_the_whole_box_and_keeps_red_chips_apart(size, layout, kind):
    for seed in SEEDS:
        position = deal(size, layout, kind, seed)
        tiles = tiles_of(position)
        assert Counter(tile[0] for tile in tiles.values()) == TERRAINS[size]
        assert sorted(int(tile[1]) for tile in tiles.values() if tile[1:]) == sorted(CHIPS[size])
        red = {name for name, tile in tiles.items() if tile[-1] in ("6", "8")}
        assert not any(red.intersection(neighbours(size, name)) for name in red)
        assert position["robber"] == min(name for name, tile in tiles.items() if tile == ["desert"])
        assert sorted(position["harbours"].values()) == sorted(HARBOURS[size])
        assert len({name[:2] for name in position["harbours"]} - set(tiles)) == len(HARBOURS[size])


@every_size
@every_layout
def test_only_the_balanced_deal_keeps_equal_chips_and_three_of_a_terrain_apart(size, layout):
    found = {"random": set(), "balanced": set()}
    for kind, faults in found.items():
        for seed in SEEDS:
            tiles = tiles_of(deal(size, layout, kind, seed))
            for name, (terrain, *chip) in tiles.items():
                near = [other for other in neighbours(size, name) if other in tiles]
                if chip and any(tiles[other][1:] == chip for other in near):
                    faults.add("chips")
                alike = [other for other in near if tiles[other][0] == terrain]
                if any(one in neighbours(size, other) for one, other in combinations(alike, 2)):
                    faults.add("terrain")
    assert found == {"random": {"chips", "terrain"}, "balanced": set()}


@every_size
def test_the_island_has_a_harbour_facing_land_on_every_second_water_hex(size):
    position = deal(size, "island", "random", 1)
    assert list(position["hexes"]) == INNER[size]
    placed = {name[:2] for name in position["harbours"]}
    assert not any(placed.intersection(neighbours(size, name)) for name in placed)
    sides = [GRIDS[size].side_by_name[name] for name in position["harbours"]]
    assert all(set(hex_names(SIDE_HEXES[side])) & set(INNER[size]) for side in sides)
    # A settlement at one harbour never blocks another.
    assert not any(corners_next_to(SIDE_CORNERS[a]) & SIDE_CORNERS[b] for a, b in combinations(sides, 2))


@every_size
@every_deal
def test_scattered_land_has_its_harbours_ashore_and_no_pond(size, kind):
    for seed in SEEDS:
        position = deal(size, "scattered", kind, seed)
        land = set(position["hexes"])
        for name in position["harbours"]:
            for corner in indices_in(SIDE_CORNERS[GRIDS[size].side_by_name[name]]):
                assert land.intersection(hex_names(CORNER_HEXES[corner]))
        assert not any(land.issuperset(neighbours(size, name)) for name in set(INNER[size]) - land)


def test_the_seed_decides_the_deal():
    first, again, second = (deal.__wrapped__("standard", "scattered", "random", seed) for seed in (1, 1, 2))
    assert first == again != second
