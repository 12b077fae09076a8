"""The `Move` type. Common moves are built once and shared, which makes listing legal moves fast."""

from functools import lru_cache
from typing import NamedTuple

from catan.engine.board.geometry import CACHE_SIZE, CORNER_NAMES, HEX_NAMES, SIDE_NAMES, indices_in
from catan.engine.cards import ONE, Cards, selections, size
from catan.engine.supplies import SEAT_COUNTS

SEATS = range(SEAT_COUNTS[-1])
ANY_CARDS: Cards = 1 << 40
"""The side that an open offer leaves to the others. It lies above the five counts, so every hand holds it."""
# A bigger pile can have thousands of choices, and is too rare to be worth caching.
_LARGEST_CACHED_PILE = 16


class Move(NamedTuple):
    kind: str
    """The move's first word."""
    place: int = -1
    """A corner, a side or a hex, depending on `kind`."""
    cards: Cards = 0
    """The cards that the move names. In a trade these are the cards given; `bank` names one for each lot."""
    wanted: Cards = 0
    """The cards asked for in a trade."""
    seat: int | None = None
    """The robber's victim, or the partner in `confirm`."""


ROLL = Move("roll")
END = Move("end")
BUY = Move("buy")
PLAY_KNIGHT = Move("knight")
PLAY_ROADBUILDING = Move("roadbuilding")
ACCEPT = Move("accept")
DECLINE = Move("decline")
WITHDRAW = Move("withdraw")
MONOPOLIES = tuple(Move("monopoly", cards=card) for card in ONE)
CONFIRMATIONS = tuple(Move("confirm", seat=seat) for seat in SEATS)

CORNER_KINDS = ("settle", "city", "vaccinate")
SIDE_KINDS = ("road", "dike")
_PLACEMENTS = {
    kind: tuple(Move(kind, place) for place in range(len(names)))
    for kinds, names in ((CORNER_KINDS, CORNER_NAMES), (SIDE_KINDS, SIDE_NAMES))
    for kind in kinds
}
_ROBBERIES = {
    seat: tuple(Move("robber", hex_, seat=seat) for hex_ in range(len(HEX_NAMES))) for seat in (None, *SEATS)
}


@lru_cache(CACHE_SIZE)
def placements(kind: str, places: int) -> tuple[Move, ...]:
    moves = _PLACEMENTS[kind]
    return tuple([moves[place] for place in indices_in(places)])


@lru_cache(CACHE_SIZE)
def robberies(hexes: int, victim: int | None) -> tuple[Move, ...]:
    moves = _ROBBERIES[victim]
    return tuple([moves[hex_] for hex_ in indices_in(hexes)])


def card_choices(kind: str, pile: Cards, number: int, place: int = -1) -> tuple[Move, ...]:
    """A move for each way to pick `number` cards from a pile."""
    if number <= 2 or size(pile) <= _LARGEST_CACHED_PILE:
        return _card_choices(kind, pile, number, place)
    return _card_choices.__wrapped__(kind, pile, number, place)


@lru_cache(CACHE_SIZE // 2)
def _card_choices(kind: str, pile: Cards, number: int, place: int) -> tuple[Move, ...]:
    return tuple([_with_cards(kind, place, cards) for cards in selections(pile, number)])


@lru_cache(CACHE_SIZE)
def _with_cards(kind: str, place: int, cards: Cards) -> Move:
    return Move(kind, place, cards)
