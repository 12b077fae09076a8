"""A second implementation of the draws in `docs/fairness.md`, which shares only the grid with the engine."""

import hmac
from itertools import combinations, count, product

import pytest

from catan.engine import RULES
from catan.engine.board.geometry import GRIDS, HEX_NEIGHBOURS, hex_names
from catan.engine.moves import ROLL
from games.chance import FairChance
from tests.catan.scenario import ISLAND, LARGE_ISLAND, RESOURCES, Scenario

SECRETS = [bytes([number]) * 32 for number in range(5)]
TERRAINS = ("forest", "hills", "pasture", "fields", "mountains", "desert")
BOXES = {
    "standard": {
        "inner": ISLAND,
        "tiles": (4, 3, 4, 4, 3, 1),
        "water": 9,
        "harbours": [*RESOURCES, *["any"] * 4],
        "sites": "A1 A3 B5 D7 F5 G3 G1 E1 C1",
        "red": [6, 6, 8, 8],
        "chips": [2, 12, *[3, 4, 5, 9, 10, 11] * 2],
    },
    "large": {
        "inner": LARGE_ISLAND,
        "tiles": (6, 5, 6, 6, 5, 2),
        "water": 11,
        "harbours": ["wood", "brick", "wool", "wool", "grain", "ore", *["any"] * 5],
        "sites": "A1 A3 B5 D7 F7 H5 I3 I1 G1 E1 C1",
        "red": [6, 6, 6, 8, 8, 8],
        "chips": [2, 2, 12, 12, *[3, 4, 5, 9, 10, 11] * 3],
    },
}


class Stream:
    def __init__(self, secret, move):
        digests = (hmac.digest(secret, f":{move}:{counter}".encode(), "sha256") for counter in count())
        self.values = (int.from_bytes(digest[:4], "big") for digest in digests)

    def below(self, bound):
        return next(value for value in self.values if value < 2**32 - 2**32 % bound) % bound

    def draw(self, bag, number):
        bag = list(bag)
        return [bag.pop(self.below(len(bag))) for _ in range(number)]

    def deal(self, bag, hexes):
        return dict(zip(hexes, self.draw(bag, len(hexes)), strict=True))


def neighbours(size, name):
    return hex_names(HEX_NEIGHBOURS[GRIDS[size].hex_by_name[name]])


def alike_touch(size, values, number):
    return any(
        len({values[name] for name in group}) == 1
        and all(one in neighbours(size, other) for one, other in combinations(group, 2))
        for group in combinations(values, number)
    )


def island(size, stream):
    box = BOXES[size]
    bag = [name for name, number in zip(TERRAINS, box["tiles"], strict=True) for _ in range(number)]
    while alike_touch(size, land := stream.deal(bag, box["inner"]), 3):
        pass
    return land, stream.deal(box["harbours"], box["sites"].split())


def scattered(size, stream):
    box, grid = BOXES[size], GRIDS[size]
    bag = [name for name, number in zip(TERRAINS, box["tiles"], strict=True) for _ in range(number)]
    while True:
        tiles = stream.deal([*bag, *["water"] * box["water"], *box["harbours"]], grid.hex_names)
        land = {name: tile for name, tile in tiles.items() if tile in TERRAINS}
        ponds = [
            name for name in box["inner"] if name not in land and set(neighbours(size, name)) <= set(land)
        ]
        if ponds or alike_touch(size, land, 3):
            continue
        harbours = {name: tile for name, tile in tiles.items() if tile in box["harbours"]}
        for _ in harbours:
            stream.below(6)
        shore = {grid.corner_by_name[f"{name}:{hour}"] for name in land for hour in range(2, 13, 2)}
        if all(
            any(
                {grid.corner_by_name[f"{name}:{hour}"], grid.corner_by_name[f"{name}:{hour % 12 + 2}"]}
                <= shore
                for hour in range(2, 13, 2)
            )
            for name in harbours
        ):
            return land, harbours


def chips_for(size, land, stream):
    box, fertile = BOXES[size], [name for name, terrain in land.items() if terrain != "desert"]
    while alike_touch(size, dict.fromkeys(red := stream.draw(fertile, len(box["red"]))), 2):
        pass
    rest = [name for name in fertile if name not in red]
    while alike_touch(size, chips := stream.deal(sorted(box["chips"]), rest), 2):
        pass
    return chips | dict(zip(red, box["red"], strict=True))


@pytest.mark.parametrize("size", BOXES)
@pytest.mark.parametrize("layout", [island, scattered])
def test_the_balanced_deal_follows_the_documented_draws(size, layout):
    options = RULES.check_options({"size": size, "layout": layout.__name__, "deal": "balanced"})
    for secret in SECRETS:
        stream = Stream(secret, 0)
        land, harbours = layout(size, stream)
        chips = chips_for(size, land, stream)
        state = RULES.start(RULES.seat_counts_for(options)[0], options, FairChance(secret, (), 0))
        position = RULES.write_position(state)
        assert position["hexes"] == {name: f"{land[name]} {chips.get(name, '')}".strip() for name in land}
        assert {name[:2]: kind for name, kind in position["harbours"].items()} == harbours


@pytest.mark.parametrize("secret", SECRETS)
def test_the_deck_of_dice_follows_the_documented_draws(secret):
    drawn = []
    for move in range(1, 24):
        stream, left = (
            Stream(secret, move),
            [p for p in product(range(1, 7), repeat=2) if list(p) not in drawn],
        )
        [(first, _)] = stream.draw(left, 1)
        [pair] = stream.draw([pair for pair in left if pair[0] == first], 1)
        state = Scenario(phase="roll", options={"dice": "deck"}, dice_drawn=drawn).state
        RULES.apply(state, 0, ROLL, FairChance(secret, (), move))
        drawn.append(list(pair))
        assert RULES.write_position(state)["dice_drawn"] == drawn
