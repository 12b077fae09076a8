"""A fixed island on which bots are asked for their moves."""

from random import Random

import pytest

from catan.bots import BOTS
from catan.engine import RULES
from games.catalogue import ALL_LEVELS, LEVELS, Observation
from tests.catan.scenario import ISLAND, Scenario

every_planning_level = pytest.mark.parametrize("level", LEVELS)
every_level = pytest.mark.parametrize("level", ALL_LEVELS)
TILES = (
    *("mountains 10", "pasture 2", "forest 9"),
    *("fields 12", "hills 6", "pasture 4", "hills 10"),
    *("fields 9", "forest 11", "desert", "forest 3", "mountains 8"),
    *("forest 8", "mountains 3", "fields 4", "pasture 5"),
    *("hills 5", "fields 6", "pasture 11"),
)
HEXES = dict(zip(ISLAND, TILES, strict=True))
WEST = {"settlements": ["C2:4", "E2:4"], "roads": ["C2:3", "E2:3"]}
EAST = {"settlements": ["C5:6", "E4:4"], "roads": ["D5:3", "E4:3"]}
NORTH = {"settlements": ["B3:4", "F3:4"], "roads": ["B3:3", "F3:3"]}


class BotScenario(Scenario):
    """Three seats, in the west, east and north of the island. Each argument overrides keys of one seat."""

    def __init__(self, west=None, east=None, north=None, hexes=None, **keys):
        players = WEST | (west or {}), EAST | (east or {}), NORTH | (north or {})
        super().__init__(*players, hexes=HEXES | (hexes or {}), **keys)

    def seen_by(self, seat):
        return Observation.of(RULES, self.state, seat, [self.events])

    def advice(self, level, seat=0):
        return BOTS[level](self.seen_by(seat), Random(0))

    def turn_of(self, level):
        """The moves of seat 0 up to the end of its turn or a draw, with every offer declined."""
        moves = []
        while self.to_act == [0]:
            moves.append(self.advice(level))
            if moves[-1].split()[0] in ("end", "buy", "irrigate", "dike", "robber"):
                break
            self.play(f"0 {moves[-1]}")
            if self.phase == "trade":
                self.play("1 decline", "2 decline")
        return moves


def kinds(moves):
    return [move.split()[0] for move in moves if not move.startswith("offer")]
