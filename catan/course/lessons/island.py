"""The island on which every lesson is played, so that the learner has to read only one board."""

from collections import Counter
from collections.abc import Mapping

from catan.engine.board.board import CHIPS, STOCK_TILES, TERRAINS
from games.rules import Json

HEXES = {
    "B2": "forest 4", "B3": "pasture 10", "B4": "hills 3",
    "C2": "pasture 8", "C3": "hills 5", "C4": "fields 9", "C5": "fields 12",
    "D2": "desert", "D3": "fields 11", "D4": "mountains 6", "D5": "forest 4", "D6": "mountains 10",
    "E2": "forest 9", "E3": "pasture 3", "E4": "hills 11", "E5": "pasture 8",
    "F2": "mountains 5", "F3": "fields 6", "F4": "forest 2",
}  # fmt: skip
HARBOURS = {
    "A2:7": "any", "A4:7": "ore", "C6:9": "any", "E6:9": "grain", "G4:11": "any",
    "G2:1": "wood", "F1:3": "brick", "D1:3": "any", "B1:5": "wool",
}  # fmt: skip

INLAND = "C3:4"
"""The learner's corner at hills 5, fields 9 and mountains 6."""
COAST = "B1:4"
"""The learner's corner at forest 4, pasture 8 and the wool harbour."""
ROADS = ["C3:3", "B2:7"]
RIVAL_WITH_CITY = {"settlements": ["D5:6"], "cities": ["D3:4"]}
"""The first rival, with a city at the mountains 6."""

_PLAYERS: tuple[Json, ...] = (
    {"settlements": [INLAND, COAST], "roads": ROADS},
    {"settlements": ["D5:6", "D3:4"], "roads": ["D5:5", "D4:7"], "hand": {"wood": 1, "grain": 1, "ore": 2}},
    {"settlements": ["E2:4", "E4:6"], "roads": ["E3:7", "F3:3"], "hand": {"wood": 2, "ore": 1}},
)


def position(*changes: Json, phase: str = "build", **keys: object) -> Json:
    """A game under way, on the learner's turn. `changes` replace keys of the first seats' players."""
    return {
        "hexes": HEXES,
        "harbours": HARBOURS,
        "robber": "F4",
        "players": [
            player | change for player, change in zip(_PLAYERS, (*changes, {}, {}, {}), strict=False)
        ],
        "round": 5,
        "phase": phase,
        "dice": [5, 6] if phase == "build" else None,
        **keys,
    }


def stormy_position(
    *changes: Json, phase: str = "build", hexes: Mapping[str, str] | None = None, **keys: object
) -> Json:
    """The same with Catastrophes. `hexes` replace tiles, with "" for water; the stock changes to match."""
    land = {name: tile for name, tile in {**HEXES, **(hexes or {})}.items() if tile}
    stock = Counter(dict(zip(TERRAINS, STOCK_TILES, strict=True))) + Counter(map(str, CHIPS))
    stock.update(" ".join(HEXES.values()).split())
    stock.subtract(" ".join(land.values()).split())
    return position(
        *changes,
        phase=phase,
        options={"catastrophes": True, "layout": "island"},
        hexes=land,
        stock_tiles={terrain: stock[terrain] for terrain in TERRAINS},
        stock_chips=[chip for chip in CHIPS for _ in range(stock[str(chip)])],
        **keys,
    )


def rolls(first: str, *later: str) -> list[str]:
    """The record lines after the learner's turn, in which the seats only roll. The last roller is to act."""
    lines = [f"1 roll = {first}"]
    for seat, dice in enumerate(later, 1):
        lines += [f"{seat} end", f"{(seat + 1) % len(_PLAYERS)} roll = {dice}"]
    return lines
