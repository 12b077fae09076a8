"""Points, development cards, the races for both awards, and the kind of table."""

from functools import lru_cache

from catan.bots.expert.features import CACHE_SIZE, packed
from catan.engine.actions.development import SMALLEST_AWARDED_ARMY
from catan.engine.actions.longest_road import SHORTEST_AWARDED
from catan.engine.cards import Cards, counts

Trails = tuple[int, ...]
"""The length of a longest road now, with one more road, and with two."""


@lru_cache(CACHE_SIZE)
def point_features(needed: int, closest_rival: int, mean_rival: float) -> bytes:
    """Each argument is a number of points short of the target."""
    return packed(
        min(needed, 15) / 8,
        *[needed <= most for most in (0, 1, 2, 3, 4, 6)],
        min(closest_rival, 15) / 8,
        *[closest_rival <= most for most in (1, 2, 4)],
        min(mean_rival, 15) / 8,
        max(-6, min(closest_rival - needed, 6)) / 4,
    )


@lru_cache(CACHE_SIZE)
def card_features(cards: Cards, played: int, has_army: bool, rival_played: int, rival_total: int) -> bytes:
    """The rivals' numbers are the most knights that any has played, and has played or holds."""
    knights, *others = counts(cards)
    lacking = 0 if has_army else max(SMALLEST_AWARDED_ARMY, rival_played + 1) - played
    lead = played + knights - max(rival_total, SMALLEST_AWARDED_ARMY - 1)
    return packed(
        min(played, 6) / 3,
        min(knights, 4) / 2,
        knights > 0,
        *[min(held, 2) for held in others],
        has_army,
        rival_played >= SMALLEST_AWARDED_ARMY and not has_army,
        min(lacking, 6) / 3,
        lacking == 1 and knights > 0,
        0 < lacking <= knights,
        max(-4, min(lead, 3)) / 2,
        *[lead >= least for least in (-1, 0, 1, 2)],
    )


@lru_cache(CACHE_SIZE)
def road_features(own: Trails, rivals: Trails, has_award: bool, pieces_left: int) -> bytes:
    to_beat = max(rivals[0], SHORTEST_AWARDED - 1)
    return packed(
        own[0] / 8,
        has_award,
        rivals[0] >= SHORTEST_AWARDED and not has_award,
        max(-6, min(own[0] - to_beat, 4)) / 3,
        max(-6, min(own[2] - rivals[2], 4)) / 3,
        min(own[2] - own[0], 5) / 3,
        *[not has_award and length > to_beat for length in own[1:]],
        *[has_award and length > own[0] for length in rivals[1:]],
        pieces_left / 10,
        pieces_left <= 2,
    )


@lru_cache(CACHE_SIZE)
def table_features(wait: int, seats: int, variant: bool, rounds_left: int, deck: int) -> bytes:
    """`wait` is the number of turns before the seat's next."""
    return packed(
        wait == 0,
        wait / (seats - 1),
        seats == 2,
        seats / 4,
        variant,
        1 - rounds_left / 20,
        rounds_left <= 2,
        deck / 12,
        deck == 0,
    )
