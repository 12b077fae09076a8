"""Which land cards are locked, and so which rotations, removals, swaps and slides are legal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal

from games.rules import IllegalMove
from ravens.engine.board.board import Board
from ravens.engine.board.spaces import NORTH, SOUTH, Space
from ravens.engine.moves import Move


def lock_on(board: Board, card: int) -> Literal["raven", "covered"] | None:
    if card in board.raven_cards():
        return "raven"
    return "covered" if card in board.layout.covered else None


def check_unlocked(board: Board, card: int) -> None:
    match lock_on(board, card):
        case "raven":
            raise IllegalMove("That card is locked: a raven stands on it.")
        case "covered":
            raise IllegalMove("That card is locked: another card covers half of it.")


def check_row_card(board: Board, column: int) -> None:
    if not 1 <= column <= len(board.layout.columns):
        raise IllegalMove("The row has no column %(column)d.", column=column)
    if board.layout.columns[column - 1].gap:
        raise IllegalMove("Column %(column)d is a gap, with no card in it.", column=column)
    check_unlocked(board, column - 1)


def free_columns(board: Board) -> tuple[int, ...]:
    locked = board.raven_cards() | board.layout.covered
    return tuple(
        card + 1
        for card, placement in enumerate(board.layout.columns)
        if not (placement.gap or card in locked)
    )


def rotations_and_removals(board: Board) -> Iterator[Move]:
    columns, layout = free_columns(board), board.layout
    yield from (Move("rotate", column) for column in columns)
    for card, (side, column, level) in enumerate(layout.loops, len(layout.columns)):
        if not lock_on(board, card):
            yield Move("rotate", column, side, level)
    yield from (Move("remove", column) for column in columns)


def swaps_and_slides(board: Board) -> Iterator[Move]:
    yield from _swaps(free_columns(board))
    yield from slides(board)


def slides(board: Board) -> Iterator[Move]:
    ravens = board.raven_spaces()
    for column in free_columns(board):
        if board.layout.columns[column - 1].slid is None:
            sides = (side for side in (NORTH, SOUTH) if Space(side, column, 1) not in ravens)
            yield from (Move("slide", column, side) for side in sides)


@lru_cache(maxsize=64)
def _swaps(columns: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(Move("swap", low, other_column=high) for low, high in combinations(columns, 2))
