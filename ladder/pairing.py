"""Who plays whom. Pure Python: the waits are passed in."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

FIRST_GAP = 200
GAP_PER_SECOND = 20
PATIENCE_SECONDS = 60
"""After this any gap will do, and so will a table that is not full."""
HOUSE_BOT_SECONDS = 10


class Waiter(NamedTuple):
    user_id: int
    rating: int
    waited: float


def allowed_gap(waited: float) -> float:
    return math.inf if waited >= PATIENCE_SECONDS else FIRST_GAP + GAP_PER_SECOND * waited


def form_tables(
    waiters: Collection[Waiter],
    seat_counts: Sequence[int],
    blocks: Collection[tuple[int, int]] = (),
    *,
    house_bots: bool = False,
) -> Iterator[list[Waiter]]:
    """The closest ratings first, then the longest wait. With `house_bots` a table may be short."""
    free = sorted(waiters, key=lambda waiter: -waiter.waited)

    def closeness(first: Waiter) -> tuple[int, int]:
        ratings = [waiter.rating for waiter in _gather(first, free, max(seat_counts), blocks)]
        return -len(ratings), max(ratings) - min(ratings)

    for first in sorted(free, key=closeness):
        if first not in free:
            continue
        table = _gather(first, free, max(seat_counts), blocks)
        full = len(table) == max(seat_counts)
        enough = len(table) in seat_counts and first.waited >= PATIENCE_SECONDS
        if full or enough or (house_bots and first.waited >= HOUSE_BOT_SECONDS):
            free = [waiter for waiter in free if waiter not in table]
            yield table


def _gather(
    first: Waiter, free: list[Waiter], seats: int, blocks: Collection[tuple[int, int]]
) -> list[Waiter]:
    table, gap = [first], allowed_gap(first.waited)
    for other in sorted(free, key=lambda waiter: abs(waiter.rating - first.rating)):
        if len(table) == seats or abs(other.rating - first.rating) > gap:
            break
        if other != first and not any(
            (one.user_id, other.user_id) in blocks or (other.user_id, one.user_id) in blocks for one in table
        ):
            table.append(other)
    return table
