from collections import Counter

from catan.engine.board import geometry


def test_the_counts_of_places():
    assert (len(geometry.HEX_NAMES), len(geometry.CORNER_NAMES), len(geometry.SIDE_NAMES)) == (37, 96, 132)
    assert Counter(mask.bit_count() for mask in geometry.HEX_NEIGHBOURS) == {6: 19, 4: 12, 3: 6}
    assert geometry.RIM_HEXES.bit_count() == 18


def test_all_names_of_a_place_print_as_the_first():
    assert {geometry.CORNER_NAMES[geometry.CORNER_BY_NAME[name]] for name in ("D4:12", "C4:8", "C3:4")} == {
        "C3:4"
    }
    assert {geometry.SIDE_NAMES[geometry.SIDE_BY_NAME[name]] for name in ("E3:1", "D4:7")} == {"D4:7"}


def test_places_are_numbered_in_the_order_of_their_names():
    for names in (geometry.CORNER_NAMES, geometry.SIDE_NAMES):
        assert list(names) == sorted(names, key=lambda name: (name[:2], int(name[3:])))


def test_the_neighbours_of_the_centre():
    neighbours = geometry.HEX_NEIGHBOURS[geometry.HEX_BY_NAME["D4"]]
    assert geometry.hex_names(neighbours) == ["C3", "C4", "D3", "D5", "E3", "E4"]
