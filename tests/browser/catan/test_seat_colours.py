"""Any two seats differ in colour, for colour-blind players too, and each differs from the terrain."""

import math
import re
from itertools import combinations, product

import pytest

from tests.harness.processes import ROOT

TOKENS = (ROOT / "frontend/static/frontend/css/tokens.css").read_text()
TERRAIN = (ROOT / "catan/static/catan/art/terrain.svg").read_text()
# The simulations of Machado, Oliveira and Fernandes (2009), on linear RGB.
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ_OF_WHITE = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
LEAST_DISTANCE = 18
"""In CIELAB, where about 2 is just noticeable."""


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def lab(colour, vision):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    shares = times(TO_XYZ_OF_WHITE, times(VISIONS[vision], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("theme", [0, -1], ids=["light", "dark"])
def test_the_six_seat_colours_are_distinct(theme):
    seats = [re.findall(r"#(\w{6})", value)[theme] for value in re.findall(r"--seat-\d: (.*);", TOKENS)]
    tiles = re.findall(r'href="#ct-tile" fill="#(\w{6})"', TERRAIN)
    assert len(seats) == 6
    assert len(tiles) >= 7
    pairs = [*product(combinations(seats, 2), VISIONS), *product(product(seats, tiles), ["full"])]
    alike = [
        (a, b, vision)
        for (a, b), vision in pairs
        if math.dist(lab(a, vision), lab(b, vision)) < LEAST_DISTANCE
    ]
    assert not alike
