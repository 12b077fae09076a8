"""The `row` and `loops` of a position."""

from collections.abc import Sequence

from games.rules import BadPosition
from ravens.engine.board.board import Board
from ravens.engine.board.layout import FLAT, GAP, Placement, layout_of
from ravens.engine.board.spaces import SIDES, Space, read_column
from ravens.engine.cards import LANDS, Land, land_name
from ravens.engine.notation.move_text import words_of


def write_row(board: Board) -> list[str]:
    row = []
    for card, placement in enumerate(board.layout.columns):
        slide = "" if placement.slid is None else f" {SIDES[placement.slid]}" + " under" * placement.under
        row.append("gap" if placement.gap else land_name(board.land(card)) + slide)
    return row


def write_loops(board: Board) -> list[str]:
    loops = enumerate(board.layout.loops, len(board.layout.columns))
    return [f"{SIDES[side]} {column} {land_name(board.land(card))}" for card, (side, column, _) in loops]


def read_board(row: Sequence[str], loops: Sequence[str]) -> Board:
    columns = [_read_column(text) for text in row]
    placements, lands = tuple(placement for placement, _ in columns), [land for _, land in columns]
    layout = layout_of(placements)
    for text in loops:
        side, column, land = _read_loop(text)
        if not layout.takes_loop(side, column):
            raise BadPosition("There is no place for the loop “%(loop)s”.", loop=text[:40])
        level = 1 + len(layout.stacks.get((side, column), ()))
        # `with_loop` would decide which cards are under the loop, but here the row already says so.
        layout = layout_of(placements, (*layout.loops, Space(side, column, level)))
        lands.append(land)
    for column, placement in enumerate(placements, 1):
        if placement.under and (placement.slid, column) not in layout.looped:
            raise BadPosition("Column %(column)d is said to be under a loop, but has none.", column=column)
    return Board.of(layout, lands)


def unknown_name_error(key: str, text: str) -> BadPosition:
    return BadPosition("“%(key)s” can't hold “%(text)s”.", key=key, text=text[:40])


def _read_column(text: str) -> tuple[Placement, Land | None]:
    match words_of(text):
        case ["gap"]:
            return GAP, None
        case [land] if land in LANDS:
            return FLAT, LANDS[land]
        case [land, side, *rest] if land in LANDS and side in SIDES and rest in ([], ["under"]):
            return Placement(slid=SIDES.index(side), under=bool(rest)), LANDS[land]
    raise unknown_name_error("row", text)


def _read_loop(text: str) -> tuple[int, int, Land]:
    match words_of(text):
        case [side, at, land] if side in SIDES and (column := read_column(at)) is not None and land in LANDS:
            return SIDES.index(side), column, LANDS[land]
    raise unknown_name_error("loops", text)
