"""Laying out the row for a race."""

from games.rules import Chance
from ravens.engine.board.board import Board
from ravens.engine.board.layout import FLAT, layout_of
from ravens.engine.cards import LAND_DECK, LANDS, Land, alphabetical, turned

ROW_LENGTH = 16


def deal_row(chance: Chance, deck: dict[Land, int] = LAND_DECK) -> Board:
    left = dict(deck)
    names, lands = list(LANDS), list(LANDS.values())
    row: list[Land] = []
    while len(row) < ROW_LENGTH:
        # A card can be drawn either way round. Both ways are the same for a card with one terrain, so it
        # counts twice.
        ways = [left.get(alphabetical(land), 0) * (1 + (land == turned(land))) for land in lands]
        land = lands[chance.pick(names, ways)]
        if row and _repeats(row[-1], land):
            land = turned(land)
            if _repeats(row[-1], land):
                continue
        left[alphabetical(land)] -= 1
        row.append(land)
    return Board.of(layout_of((FLAT,) * ROW_LENGTH), row)


def _repeats(before: Land, land: Land) -> bool:
    return before[0] == land[0] or before[1] == land[1]
