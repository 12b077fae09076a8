from collections import Counter

import pytest

from catan.engine.board import geometry
from catan.engine.board.geometry import GRIDS

STANDARD, LARGE = GRIDS["standard"], GRIDS["large"]


@pytest.mark.parametrize(
    ("grid", "places", "neighbours"),
    [(STANDARD, (37, 96, 132), {6: 19, 4: 12, 3: 6}), (LARGE, (52, 130, 181), {6: 30, 4: 16, 3: 6})],
)
def test_the_counts_of_places(grid, places, neighbours):
    assert (len(grid.hex_names), len(grid.corner_names), len(grid.side_names)) == places
    assert Counter(geometry.HEX_NEIGHBOURS[hex_].bit_count() for hex_ in grid.hexes) == neighbours
    assert (geometry.RIM_HEXES & grid.all_hexes).bit_count() == neighbours[4] + neighbours[3]
    assert geometry.hexes_at_corners(geometry.corners_of_hexes(grid.all_hexes)) == grid.all_hexes


@pytest.mark.parametrize(
    ("grid", "corners", "sides"),
    [
        (STANDARD, ("C3:4", "D4:12", "C4:8"), ("D4:7", "E3:1")),
        (STANDARD, ("D5:4", "E5:12", "D6:8"), ("E4:5", "F4:11")),
        (LARGE, ("D4:4", "E5:12", "D5:8"), ("D4:7", "E4:1")),
    ],
)
def test_all_names_of_a_place_print_as_the_first(grid, corners, sides):
    assert {geometry.CORNER_NAMES[grid.corner_by_name[name]] for name in corners} == {corners[0]}
    assert {geometry.SIDE_NAMES[grid.side_by_name[name]] for name in sides} == {sides[0]}


@pytest.mark.parametrize("grid", [STANDARD, LARGE])
def test_places_are_numbered_in_the_order_of_their_names(grid):
    for names in (grid.corner_names, grid.side_names):
        assert list(names) == sorted(names, key=lambda name: (name[:2], int(name[3:])))


@pytest.mark.parametrize(("grid", "below"), [(STANDARD, ["E3", "E4"]), (LARGE, ["E4", "E5"])])
def test_the_neighbours_of_a_hex(grid, below):
    neighbours = geometry.HEX_NEIGHBOURS[grid.hex_by_name["D4"]]
    assert geometry.hex_names(neighbours) == ["C3", "C4", "D3", "D5", *below]
