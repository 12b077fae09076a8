"""Elo for any number of seats. Pure Python."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

START = 1500
PROVISIONAL_GAMES = 10
PROVISIONAL_K = 40
SETTLED_K = 20


class Finisher(NamedTuple):
    rating: int
    games: int
    """The number of matches played on this ladder before this one."""
    place: int


def expected_score(rating: int, other: int) -> float:
    return 1 / (1 + 10 ** ((other - rating) / 400))


def changes(finishers: Sequence[Finisher], unpaid: Collection[tuple[int, int]] = ()) -> list[int]:
    """Return each seat's rating change, comparing every pair of seats by place.

    The `unpaid` pairs, given as (winner, loser), are left out.
    """
    moved = []
    for seat, own in enumerate(finishers):
        surplus = sum(
            _score(own.place, rival.place) - expected_score(own.rating, rival.rating)
            for other, rival in enumerate(finishers)
            if other != seat and (seat, other) not in unpaid and (other, seat) not in unpaid
        )
        k = PROVISIONAL_K if own.games < PROVISIONAL_GAMES else SETTLED_K
        moved.append(round(k * surplus / (len(finishers) - 1)))
    return moved


def _score(place: int, other: int) -> float:
    return 0.5 if place == other else float(place < other)
