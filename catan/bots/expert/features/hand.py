"""A hand of resources, and how near it is to each purchase."""

from functools import lru_cache
from typing import NamedTuple

from catan.bots.expert.features import CACHE_SIZE, packed
from catan.bots.expert.features.production import Production
from catan.engine.cards import KINDS, Cards, counts, size
from catan.engine.costs import CARD_COST, CITY_COST, ROAD_COST, SETTLEMENT_COST

GOALS = [
    counts(cost) for cost in (SETTLEMENT_COST, SETTLEMENT_COST + ROAD_COST, CITY_COST, CARD_COST, ROAD_COST)
]


class Hand(NamedTuple):
    features: bytes
    lacks: list[tuple[tuple[int, ...], int]]
    """For each of the `GOALS`: the kind of each missing card, and how many of them the bank would give."""


@lru_cache(4 * CACHE_SIZE)
def _read_hand(hand: Cards, rates: bytes, discard_limit: int) -> Hand:
    held, over = counts(hand), size(hand) - discard_limit
    lacks = []
    for cost in GOALS:
        missing: tuple[int, ...] = ()
        trades = 0
        for kind in KINDS:
            if (spare := held[kind] - cost[kind]) < 0:
                missing += (kind,) * -spare
            else:
                trades += spare // rates[kind]
        lacks.append((missing, trades))
    features = packed(
        *[min(number, 6) / 3 for number in held],
        *[number > 0 for number in held],
        min(size(hand), 16) / 6,
        over > 0,
        max(-4, min(over, 4)) / 4,
        min(sum([held[kind] / rates[kind] for kind in KINDS]), 6) / 2,
        *[max(0, len(missing) - trades) / 3 for missing, trades in lacks],
        *[len(missing) <= trades for missing, trades in lacks],
    )
    return Hand(features, lacks)


@lru_cache(2 * CACHE_SIZE)
def hand_features(
    hand: Cards, discard_limit: int, production: Production, gains: tuple[float, float]
) -> bytes:
    """`gains` has the value of the best site that needs no road, and of the best that needs one."""
    features, lacks = _read_hand(hand, production.rates, discard_limit)
    waits, readiness = production.waits, []
    # Readiness is 1 if the hand can pay, and less for each card to wait for, the more so if it is rare.
    for missing, trades in lacks:
        ready = 1.0
        for wait in sorted([waits[kind] for kind in missing])[trades:]:
            ready *= wait
        readiness.append(ready)
    settle, road_and_settle, city, *_ = readiness
    return features + packed(
        *readiness, settle * gains[0], road_and_settle * gains[1], city * production.city_gain
    )
