"""The three decks. A card is its index in `CARDS`; a flight card's index is also its terrain's."""

from collections.abc import Sequence
from itertools import combinations

from games.rules import Term

TERRAIN_TERMS = (Term("forest"), Term("mountain"), Term("river"), Term("snow"), Term("wheat"))
LOKI_TERMS = (Term("forward/back"), Term("rotate/remove"), Term("swap/slide"), Term("extra/loop"))
CARD_TERMS = TERRAIN_TERMS + LOKI_TERMS
CARDS = tuple(str(term) for term in CARD_TERMS)
TERRAINS = CARDS[: len(TERRAIN_TERMS)]

FLIGHT_CARDS = range(len(TERRAINS))
LOKI_CARDS = range(len(TERRAINS), len(CARDS))
FORWARD_BACK, ROTATE_REMOVE, SWAP_SLIDE, EXTRA_LOOP = LOKI_CARDS
COPIES = (5,) * len(FLIGHT_CARDS) + (2,) * len(LOKI_CARDS)

FLIGHT, LOKI = 0, 1
PILE_NAMES = ("flight", "loki")
PILE_CARDS = (FLIGHT_CARDS, LOKI_CARDS)

Land = tuple[int, int]
"""A land card's two terrains. In the row the north half is first; in a loop, the half nearer home."""

LAND_DECK: dict[Land, int] = dict.fromkeys(combinations(FLIGHT_CARDS, 2), 4)
"""The number of copies of each land card. Its halves are in alphabetical order."""


def turned(land: Land) -> Land:
    return land[1], land[0]


def alphabetical(land: Land) -> Land:
    return min(land, turned(land))


def land_name(land: Land) -> str:
    return f"{TERRAINS[land[0]]}/{TERRAINS[land[1]]}"


LANDS = {land_name((first, second)): (first, second) for first in FLIGHT_CARDS for second in FLIGHT_CARDS}


def card_names(counts: Sequence[int], kinds: range = range(len(CARDS))) -> list[str]:
    return [CARDS[card] for card in kinds for _ in range(counts[card])]
