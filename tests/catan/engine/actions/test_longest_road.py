from random import Random

import pytest

from catan.engine.actions.longest_road import longest_trail
from catan.engine.board.geometry import GRIDS, corners_of_sides, indices_in, mask_of, sides_at_corners
from tests.catan.brute_force import longest_by_brute_force
from tests.catan.scenario import RICH, Scenario, zigzag

RING = [f"D4:{hour}" for hour in (1, 3, 5, 7, 9, 11)]


@pytest.mark.parametrize(
    ("roads", "rivals", "length"),
    [
        (RING, [], 6),
        (RING, ["D4:12"], 6),
        (RING, ["D4:12", "D4:4"], 4),
        ([*RING, "D5:11"], ["D4:2"], 6),
        ([*RING, *(f"D5:{hour}" for hour in (1, 3, 5, 7, 11))], [], 11),
        (["D4:1", "D4:3", "D5:11"], [], 2),
    ],
)
def test_the_length_of_a_shape(roads, rivals, length):
    assert Scenario({"roads": roads}, {"settlements": rivals}).view()["players"][0]["road_length"] == length


def test_tangled_roads_measure_as_by_brute_force():
    random = Random(1)
    for _ in range(300):
        roads = 1 << random.randrange(len(GRIDS["standard"].side_names))
        for _ in range(random.randrange(15)):
            free = indices_in(sides_at_corners(corners_of_sides(roads)) & ~roads)
            closing = [side for side in free if not corners_of_sides(1 << side) & ~corners_of_sides(roads)]
            roads |= 1 << random.choice(closing or free)
        blockers = mask_of(random.choices(indices_in(corners_of_sides(roads)), k=random.randrange(4)))
        assert longest_trail(roads, blockers) == longest_by_brute_force(roads, blockers)


def test_an_own_building_does_not_cut():
    scenario = Scenario({"hand": RICH, "roads": zigzag("D", 5)}, longest_road=0).play("0 settle D3:12")
    assert scenario.position["longest_road"] == 0


def test_a_tie_among_the_others_leaves_the_award_with_nobody():
    cutter = {"hand": RICH, "roads": [*zigzag("B", 5), "D3:3"]}
    scenario = Scenario(cutter, {"roads": zigzag("D", 7)}, {"roads": zigzag("F", 5)}, longest_road=1)
    assert scenario.play("0 settle D3:2").public_events("longest_road") == [
        {"seat": None, "previous": 1, "length": 5}
    ]
    assert scenario.play("0 road B4:1").position["longest_road"] == 0
