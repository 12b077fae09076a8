from collections import Counter
from random import Random

import pytest

from catan.engine import RULES
from catan.engine.board.geometry import (
    CORNER_HEXES,
    HEX_BY_NAME,
    HEX_NEIGHBOURS,
    SIDE_BY_NAME,
    SIDE_CORNERS,
    SIDE_HEXES,
    hex_names,
    indices_in,
)
from games.chance import SeededChance
from tests.catan.scenario import ISLAND, RESOURCES


def deal(layout, seed):
    return RULES.write_position(
        RULES.start(4, RULES.check_options({"layout": layout}), SeededChance(Random(seed)))
    )


def neighbours(name):
    return hex_names(HEX_NEIGHBOURS[HEX_BY_NAME[name]])


@pytest.mark.parametrize("layout", ["island", "scattered"])
def test_a_deal_uses_the_whole_box_and_keeps_red_chips_apart(layout):
    for seed in range(60):
        position = deal(layout, seed)
        tiles = {name: tile.split() for name, tile in position["hexes"].items()}
        terrains = Counter(tile[0] for tile in tiles.values())
        assert terrains == {"forest": 4, "hills": 3, "pasture": 4, "fields": 4, "mountains": 3, "desert": 1}
        chips = sorted(int(tile[1]) for tile in tiles.values() if tile[1:])
        assert chips == [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
        red = {name for name, tile in tiles.items() if tile[-1] in ("6", "8")}
        assert not any(red.intersection(neighbours(name)) for name in red)
        assert tiles[position["robber"]] == ["desert"]
        assert Counter(position["harbours"].values()) == {"any": 4, **dict.fromkeys(RESOURCES, 1)}
        assert len({name[:2] for name in position["harbours"]} - set(tiles)) == 9


def test_the_island_has_a_harbour_facing_land_on_every_second_water_hex():
    position = deal("island", 1)
    assert list(position["hexes"]) == ISLAND
    placed = {name[:2] for name in position["harbours"]}
    assert not any(placed.intersection(neighbours(name)) for name in placed)
    assert all(set(hex_names(SIDE_HEXES[SIDE_BY_NAME[name]])) & set(ISLAND) for name in position["harbours"])


def test_scattered_land_has_its_harbours_ashore_and_no_pond():
    for seed in range(60):
        position = deal("scattered", seed)
        land = set(position["hexes"])
        for name in position["harbours"]:
            for corner in indices_in(SIDE_CORNERS[SIDE_BY_NAME[name]]):
                assert land.intersection(hex_names(CORNER_HEXES[corner]))
        assert not any(land.issuperset(neighbours(name)) for name in set(ISLAND) - land)


def test_the_seed_decides_the_deal():
    assert deal("scattered", 1) == deal("scattered", 1) != deal("scattered", 2)
