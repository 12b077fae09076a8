"""Decides who plays whom. This is pure Python: the caller passes in how long each player has waited."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

FIRST_GAP = 200
GAP_PER_SECOND = 20
PATIENCE_SECONDS = 60
"""After this wait, any rating gap is accepted, and so is a group with fewer than the most seats."""
HOUSE_BOT_SECONDS = 10


class Candidate(NamedTuple):
    user_id: int
    rating: int
    waited: float


def allowed_gap(waited: float) -> float:
    return math.inf if waited >= PATIENCE_SECONDS else FIRST_GAP + GAP_PER_SECOND * waited


def form_groups(
    candidates: Collection[Candidate],
    seat_counts: Sequence[int],
    blocks: Collection[tuple[int, int]] = (),
    *,
    house_bots: bool = False,
) -> Iterator[list[Candidate]]:
    """Yield groups that can start a match, preferring the closest ratings and then the longest wait.

    With `house_bots` a group may be too small, because the caller fills the remaining seats with bots.
    """
    free = sorted(candidates, key=lambda candidate: -candidate.waited)

    def closeness(first: Candidate) -> tuple[int, int]:
        ratings = [candidate.rating for candidate in _gather(first, free, max(seat_counts), blocks)]
        return -len(ratings), max(ratings) - min(ratings)

    for first in sorted(free, key=closeness):
        if first not in free:
            continue
        group = _gather(first, free, max(seat_counts), blocks)
        full = len(group) == max(seat_counts)
        enough = len(group) in seat_counts and first.waited >= PATIENCE_SECONDS
        if full or enough or (house_bots and first.waited >= HOUSE_BOT_SECONDS):
            free = [candidate for candidate in free if candidate not in group]
            yield group


def _gather(
    first: Candidate, free: list[Candidate], seats: int, blocks: Collection[tuple[int, int]]
) -> list[Candidate]:
    group, gap = [first], allowed_gap(first.waited)
    for other in sorted(free, key=lambda candidate: abs(candidate.rating - first.rating)):
        if len(group) == seats or abs(other.rating - first.rating) > gap:
            break
        if other != first and not any(
            (one.user_id, other.user_id) in blocks or (other.user_id, one.user_id) in blocks for one in group
        ):
            group.append(other)
    return group
