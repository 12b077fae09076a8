"""Piles of cards, each packed into one integer with a byte for each of the five kinds.

Piles can be added, subtracted and multiplied like numbers: `hand - 2 * ONE[ORE]`. Resources and development
cards use the same packing.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from catan.engine.board.geometry import CACHE_SIZE

Cards = int

RESOURCES = ("wood", "brick", "wool", "grain", "ore")
DEVELOPMENTS = ("knight", "point", "roadbuilding", "plenty", "monopoly")
WOOD, BRICK, WOOL, GRAIN, ORE = KINDS = range(5)
KNIGHT, POINT, ROADBUILDING, PLENTY, MONOPOLY = KINDS
ONE = tuple(1 << 8 * kind for kind in KINDS)
"""For each kind, the pile with a single card of that kind."""
_CARD_BY_NAME = dict(zip(RESOURCES, ONE, strict=True))
ONE_OF_EACH = sum(ONE)
# No count reaches 128, so each byte's top bit is free. Set before a subtraction, it is cleared only if that
# kind had too few cards.
_TOP_BITS = 128 * ONE_OF_EACH


def pack(counts: Iterable[int]) -> Cards:
    return int.from_bytes(bytes(counts), "little")


def counts(cards: Cards) -> bytes:
    return cards.to_bytes(5, "little")


def count(cards: Cards, kind: int) -> int:
    return cards >> 8 * kind & 255


def size(cards: Cards) -> int:
    """The number of cards. 256 is 1 modulo 255, so the remainder is the sum of the bytes."""
    return cards % 255


def kind_of(card: Cards) -> int:
    """The kind of card in a pile that has only one kind."""
    return card.bit_length() >> 3


def holds(cards: Cards, wanted: Cards) -> bool:
    return (cards | _TOP_BITS) - wanted & _TOP_BITS == _TOP_BITS


def one_of_each_held(cards: Cards, least: Cards = ONE_OF_EACH) -> Cards:
    """A pile with one card of each kind of which `cards` has at least as many as `least`."""
    return ((cards | _TOP_BITS) - least & _TOP_BITS) >> 7


def kinds_in(cards: Cards) -> list[int]:
    return [kind for kind, held in enumerate(counts(cards)) if held]


def selections(cards: Cards, number: int) -> list[Cards]:
    """Every different way to pick `number` cards from a pile."""
    partial = [(0, number)]
    later = size(cards)
    for one, held in zip(ONE, counts(cards), strict=True):
        if held:
            later -= held
            partial = [
                (picked + one * now, missing - now)
                for picked, missing in partial
                for now in range(min(held, missing), max(0, missing - later) - 1, -1)
            ]
    return [picked for picked, missing in partial if not missing]


def count_selections(cards: Cards, number: int) -> int:
    """How many `selections` there are, without making them."""
    ways = [1] + [0] * number
    for held in counts(cards):
        ways = [sum(ways[max(total - held, 0) : total + 1]) for total in range(number + 1)]
    return ways[number]


def from_counts(by_name: Mapping[str, int]) -> Cards:
    """The pile of resources that `{"wood": 2}` describes."""
    return sum([_CARD_BY_NAME[name] * number for name, number in by_name.items()])


@lru_cache(CACHE_SIZE)
def as_counts(cards: Cards, names: Sequence[str] = RESOURCES) -> dict[str, int]:
    """The pile as `{"wood": 2}`. The result is cached, so callers must not change it."""
    return {name: held for name, held in zip(names, counts(cards), strict=True) if held}


@lru_cache(CACHE_SIZE)
def as_words(cards: Cards, names: Sequence[str] = RESOURCES) -> list[str]:
    """The pile as `["wood", "wood"]`. The result is cached, so callers must not change it."""
    return [name for name, held in zip(names, counts(cards), strict=True) for _ in range(held)]
