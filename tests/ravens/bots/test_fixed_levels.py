"""`expert` is measured against the other levels, so they must go on making the same moves."""

import zlib

import pytest

from benchmarks.review_quality import self_play
from ravens.game import GAME


def checksum(levels):
    moves = [move for seed in range(2) for move in self_play(GAME, {}, levels, seed)["moves"]]
    return zlib.crc32("\n".join(moves).encode())


@pytest.mark.parametrize(
    ("levels", "expected"), [(("hard", "normal"), 3808178667), (("easy", "baseline"), 893758827)]
)
def test_the_moves_are_those_of_the_first_release(levels, expected):
    assert checksum(levels) == expected
