"""Picks the promising swaps, all at once. There are up to 120, too many to try one at a time."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ravens.bots.evaluation import FLIGHT_KINDS, NEAR_SPACES, Hand
from ravens.engine.actions.locks import free_columns
from ravens.engine.board.board import Board
from ravens.engine.moves import Move

_JOIN_WORTH = np.array([0.9] * (NEAR_SPACES - 1) + [0.56] * 80)
"""A join far ahead is worth less, because the rival has time to undo it."""
_MATCH_WORTH = np.array([0.35, 0.25, 0.2, 0.15, 0.1, 0.05])


@lru_cache(maxsize=64)
def _exchanges(columns: tuple[int, ...], halves: int) -> tuple[list[Move], NDArray[np.intp]]:
    """The swaps of these columns and, for each, where every half of a card comes from."""
    pairs = list(combinations(columns, 2))
    sources = np.tile(np.arange(halves), (len(pairs), 1))
    rows, (low, high) = np.arange(len(pairs)), 2 * np.array(pairs).T - 2
    for half in (0, 1):
        sources[rows, low + half], sources[rows, high + half] = high + half, low + half
    return [Move("swap", first, other_column=second) for first, second in pairs], sources


def promising_swaps(board: Board, seat: int, hand: Hand, count: int, rival_flies: bool = True) -> list[Move]:
    columns = free_columns(board)
    if len(columns) < 2:
        return []
    moves, sources = _exchanges(columns, len(board.halves))
    if len(moves) <= count:
        return moves
    path = np.frombuffer(board.layout.path, np.uint8)
    terrain = np.frombuffer(board.halves, np.uint8)[sources[:, path[::-1] if seat else path]]
    mine, theirs = terrain[:, board.flown[seat] :], terrain[:, ::-1][:, board.flown[1 - seat] :]
    near = np.array([*hand[:FLIGHT_KINDS], 0, 0], dtype=bool)[mine[:, : len(_MATCH_WORTH)]]
    scores = _joins(mine) + near @ _MATCH_WORTH[: near.shape[1]] - (_joins(theirs) if rival_flies else 0)
    return [moves[index] for index in np.argsort(-scores.round(6), kind="stable")[:count]]


def _joins(paths: NDArray[np.uint8]) -> NDArray[np.float64]:
    joined = paths[:, 1:] == paths[:, :-1]
    worth: NDArray[np.float64] = joined @ _JOIN_WORTH[: joined.shape[1]]
    return worth
