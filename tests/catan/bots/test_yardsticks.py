"""`expert` is measured against `hard`, and puzzles are mined from `easy`'s play, so neither may change."""

from hashlib import sha256

import pytest

from catan.bots import BOTS
from catan.engine import RULES
from catan.game import CATASTROPHES, CLASSIC, DUEL
from games.bots.arena import Contest, play_match

ISLAND = CATASTROPHES | {"layout": "island"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "options", "seats", "seed", "digest"),
    [
        ("hard", CLASSIC, 4, 0, "35280dadfba0"),
        ("hard", DUEL, 2, 0, "4da81db658ac"),
        # The next two matches have a dike and a vaccination.
        ("hard", CATASTROPHES, 4, 3, "950162c9bc22"),
        ("hard", ISLAND, 4, 1, "b58cacef1cfd"),
        ("easy", CLASSIC, 4, 0, "305a7e22a658"),
        ("easy", CATASTROPHES, 4, 0, "255aea19524f"),
    ],
)
def test_it_plays_as_it_did_when_the_published_figures_were_measured(level, options, seats, seed, digest):
    moves = []

    def recorded(observation, random):
        moves.append(BOTS[level](observation, random))
        return moves[-1]

    assert not play_match(Contest(RULES, options, [(level, recorded)] * seats), seed).failures
    assert sha256("\n".join(moves).encode()).hexdigest()[:12] == digest
