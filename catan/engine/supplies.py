"""What the option `size` decides: the grid, the seats, and how many cards, tiles and chips there are."""

from typing import NamedTuple

from catan.engine.board.geometry import GRIDS, Grid
from catan.engine.cards import ONE_OF_EACH, Cards, pack


class Supplies(NamedTuple):
    grid: Grid
    seat_counts: range
    paired_turns: bool
    cards_per_resource: int
    deck: Cards
    land_tiles: tuple[int, ...]
    """How many there are of each of `TERRAINS`."""
    harbour_tiles: tuple[int, ...]
    """How many there are of each of `HARBOUR_KINDS`."""
    chips: tuple[int, ...]
    """How many there are of each of `CHIPS`."""
    island_harbours: dict[str, int]
    """The island's harbour hexes, clockwise, each with the hour of the side that it serves."""

    @property
    def bank(self) -> Cards:
        return self.cards_per_resource * ONE_OF_EACH


SUPPLIES = {
    "standard": Supplies(
        GRIDS["standard"],
        seat_counts=range(2, 5),
        paired_turns=False,
        cards_per_resource=19,
        deck=pack((14, 5, 2, 2, 2)),
        land_tiles=(4, 3, 4, 4, 3, 1, 0),
        harbour_tiles=(1, 1, 1, 1, 1, 4),
        chips=(1, 2, 2, 2, 2, 2, 2, 2, 2, 1),
        island_harbours={"A1": 5, "A3": 7, "B5": 7, "D7": 9, "F5": 11, "G3": 11, "G1": 1, "E1": 3, "C1": 3},
    ),
    "large": Supplies(
        GRIDS["large"],
        seat_counts=range(5, 7),
        paired_turns=True,
        cards_per_resource=24,
        deck=pack((20, 5, 3, 3, 3)),
        land_tiles=(6, 5, 6, 6, 5, 2, 0),
        harbour_tiles=(1, 1, 2, 1, 1, 5),
        chips=(2, 3, 3, 3, 3, 3, 3, 3, 3, 2),
        island_harbours={
            "A1": 5,
            "A3": 7,
            "B5": 7,
            "D7": 7,
            "F7": 9,
            "H5": 11,
            "I3": 11,
            "I1": 1,
            "G1": 1,
            "E1": 3,
            "C1": 3,
        },
    ),
}
STANDARD = SUPPLIES["standard"]
SEAT_COUNTS = range(STANDARD.seat_counts.start, SUPPLIES["large"].seat_counts.stop)
