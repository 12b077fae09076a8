"""Catastrophes games under way, which the browser tests vary."""

from random import Random

from catan.engine import RULES
from games.chance import SeededChance

HEXES = {
    "B2": "forest 9", "B3": "pasture 4", "B4": "mountains 10",
    "C2": "fields 5", "C3": "hills 6", "C4": "pasture 11", "C5": "forest 3",
    "D2": "hills", "D3": "fields 10", "D4": "mountains 8", "D5": "desert", "D6": "gold 4",
    "E2": "pasture 3", "E3": "forest 11", "E4": "fields 9", "E5": "hills 5",
    "F2": "fields 12", "F3": "pasture 6", "F4": "forest 2",
}  # fmt: skip
HARBOURS = {"A1:5": "ore", "A3:7": "any", "C6:9": "wool", "E6:9": "any", "G3:11": "wood", "E1:3": "brick"}
PLAYERS = (
    {"cities": ["C3:4"], "settlements": ["A1:4", "C1:4", "C5:6"], "roads": ["C3:5", "A2:7", "C2:7", "C5:5"]},
    {"cities": ["D4:6"], "settlements": ["F1:4"], "roads": ["D4:7", "E3:3", "F1:3"]},
    {"settlements": ["E4:4", "A3:6"], "roads": ["E4:5", "B3:3"]},
    {"settlements": ["D2:4", "F3:6"], "roads": ["D3:7", "F3:5"]},
)


def midgame(*changes, phase="build", seats=4, **keys):
    """Seat 0 is on turn. `changes` are keys for the first seats' players."""
    players = [dict(player) for player in PLAYERS[:seats]]
    for player, change in zip(players, changes, strict=False):
        player.update(change)
    return {
        "options": {"catastrophes": True, "layout": "island"},
        "hexes": HEXES,
        "harbours": HARBOURS,
        "robber": "D5",
        "players": players,
        "round": 7,
        "phase": phase,
        **keys,
    }


def six_seats(*changes, options=(), **keys):
    """The large island after a seeded set-up, with empty hands. Seat 0 has rolled."""
    random = Random(1)
    chosen = {"size": "large", "catastrophes": True, "layout": "island", **dict(options)}
    state = RULES.start(6, RULES.check_options(chosen), SeededChance(random))
    while state.phase == "setup":
        RULES.apply(state, state.turn, random.choice(RULES.legal(state, state.turn)), SeededChance(random))
    position = RULES.write_position(state)
    players = [{**player, "hand": {}} for player in position["players"]]
    for player, change in zip(players, changes, strict=False):
        player.update(change)
    return {**position, "players": players, "phase": "build", "rolled": None, "deck": None, **keys}


def hand(**cards):
    return {"hand": cards}
