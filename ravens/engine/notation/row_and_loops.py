"""The `row` and `loops` of a position."""

from collections.abc import Sequence

from games.rules import BadPosition
from ravens.engine.board.board import Table
from ravens.engine.board.layout import FLAT, GAP, Lie, layout_of
from ravens.engine.board.spaces import SIDES, Space, read_column
from ravens.engine.cards import LANDS, Land, land_name
from ravens.engine.moves import words_of


def write_row(table: Table) -> list[str]:
    row = []
    for card, lie in enumerate(table.layout.columns):
        slide = "" if lie.slid is None else f" {SIDES[lie.slid]}" + " under" * lie.under
        row.append("gap" if lie.gap else land_name(table.land(card)) + slide)
    return row


def write_loops(table: Table) -> list[str]:
    loops = enumerate(table.layout.loops, len(table.layout.columns))
    return [f"{SIDES[side]} {column} {land_name(table.land(card))}" for card, (side, column, _) in loops]


def read_table(row: Sequence[str], loops: Sequence[str]) -> Table:
    columns = [_read_column(text) for text in row]
    lies, lands = tuple(lie for lie, _ in columns), [land for _, land in columns]
    layout = layout_of(lies)
    for text in loops:
        side, column, land = _read_loop(text)
        if not layout.takes_loop(side, column):
            raise BadPosition("There is no place for the loop “%(loop)s”.", loop=text[:40])
        level = 1 + len(layout.stacks.get((side, column), ()))
        # The row says which cards are under a loop, so this is not `with_loop`, which would decide it.
        layout = layout_of(lies, (*layout.loops, Space(side, column, level)))
        lands.append(land)
    for column, lie in enumerate(lies, 1):
        if lie.under and (lie.slid, column) not in layout.looped:
            raise BadPosition("Column %(column)d is said to be under a loop, but has none.", column=column)
    return Table.of(layout, lands)


def unknown(key: str, text: str) -> BadPosition:
    return BadPosition("“%(key)s” can't hold “%(text)s”.", key=key, text=text[:40])


def _read_column(text: str) -> tuple[Lie, Land | None]:
    match words_of(text):
        case ["gap"]:
            return GAP, None
        case [land] if land in LANDS:
            return FLAT, LANDS[land]
        case [land, side, *rest] if land in LANDS and side in SIDES and rest in ([], ["under"]):
            return Lie(slid=SIDES.index(side), under=bool(rest)), LANDS[land]
    raise unknown("row", text)


def _read_loop(text: str) -> tuple[int, int, Land]:
    match words_of(text):
        case [side, at, land] if side in SIDES and (column := read_column(at)) is not None and land in LANDS:
            return SIDES.index(side), column, LANDS[land]
    raise unknown("loops", text)
