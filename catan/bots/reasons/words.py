"""Counts and names that many reasons share."""

from collections.abc import Iterable

from catan.bots.evaluation.yields import GOLD_DOTS, yields_of
from catan.engine.actions.bank import RESOURCE_TERMS
from catan.engine.board.board import Board
from catan.engine.state import State
from games.core.reasons import counted, listed, phrase
from games.rules import Json, Term


def dots(count: int) -> Json:
    return counted(count, Term("1 dot"), Term("%(count)d dots"))


def cards(count: int) -> Json:
    return counted(count, Term("1 card"), Term("%(count)d cards"))


def roads(count: int) -> Json:
    return counted(count, Term("1 road"), Term("%(count)d roads"))


def points(count: int) -> Json:
    return counted(count, Term("1 point"), Term("%(count)d points"))


def resources(kinds: Iterable[int]) -> Json:
    return listed([phrase(Term("gold") if kind == GOLD_DOTS else RESOURCE_TERMS[kind]) for kind in kinds])


def percent(share: float) -> int:
    return round(100 * share)


def is_far_less(count: int, other: int) -> bool:
    """Whether it deserves an “only”."""
    return 3 * count <= 2 * other


def dots_at(board: Board, corner: int) -> list[int]:
    """The dots of each resource and of gold, as printed on the chips."""
    return [round(number) for number in yields_of(board, 0.0, 0.0).by_corner[corner]]


def dots_of(state: State, seat: int) -> list[int]:
    return [round(number) for number in yields_of(state.board, 0.0, 0.0).income(state, seat)]
