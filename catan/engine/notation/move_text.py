"""Reading and writing moves."""

from collections.abc import Sequence
from functools import lru_cache

from catan.engine.board.geometry import (
    CACHE_SIZE,
    CORNER_BY_NAME,
    CORNER_NAMES,
    HEX_BY_NAME,
    HEX_NAMES,
    SIDE_BY_NAME,
    SIDE_NAMES,
)
from catan.engine.cards import CARDS_PER_RESOURCE, RESOURCES, Cards, as_words, pack, size
from catan.engine.moves import ANY_CARDS, CORNER_KINDS, SEATS, SIDE_KINDS, Move
from games.rules import UnreadableMove

_BARE_KINDS = ("roll", "end", "buy", "knight", "roadbuilding", "accept", "decline", "withdraw")
EXAMPLES = {
    **{kind: kind for kind in _BARE_KINDS},
    **{kind: f"{kind} C3:4" for kind in CORNER_KINDS},
    **{kind: f"{kind} C3:3" for kind in SIDE_KINDS},
    **{kind: f"{kind} wood ore" for kind in ("discard", "take", "plenty", "bank")},
    **{kind: f"{kind} wood wood for ore" for kind in ("offer", "counter")},
    "robber": "robber D4 2",
    "monopoly": "monopoly ore",
    "confirm": "confirm 2",
    "irrigate": "irrigate C3 wood wool wool",
    "afforest": "afforest C3 ore",
}
_BANK_LOTS_EXAMPLE = "bank wood wool for grain ore"
_SEAT_BY_NAME = {str(seat): seat for seat in SEATS}


def read_move(text: str) -> Move:
    kind, *words = text.replace("\ufeff", "").lower().split() or [""]
    if kind not in EXAMPLES:
        raise UnreadableMove("Catan has no move “%(move)s”.", move=kind[:40])
    match kind, words:
        case _, [] if kind in _BARE_KINDS:
            return Move(kind)
        case _, [name] if kind in CORNER_KINDS:
            return Move(kind, _corner(name))
        case _, [name] if kind in SIDE_KINDS:
            return Move(kind, _side(name))
        case "robber", [name]:
            return Move(kind, _hex(name))
        case "robber", [name, victim]:
            return Move(kind, _hex(name), seat=_seat(victim))
        case "confirm", [partner]:
            return Move(kind, seat=_seat(partner))
        case ("discard" | "take" | "plenty", [_, *_]) | ("monopoly", [_]):
            return Move(kind, cards=_cards(words))
        case "bank", [given, wanted] if "for" not in words:
            return Move(kind, cards=_cards([given]), wanted=_cards([wanted]))
        case "bank", [_, *between, _] if between.count("for") == words.count("for") == 1:
            middle = words.index("for")
            return Move(kind, cards=_cards(words[:middle]), wanted=_cards(words[middle + 1 :]))
        case "bank", [_, _, _, *_]:
            raise UnreadableMove("This move is written like “%(example)s”.", example=_BANK_LOTS_EXAMPLE)
        case "offer" | "counter", _ if words.count("for") == 1:
            middle = words.index("for")
            return Move(kind, cards=_terms(words[:middle]), wanted=_terms(words[middle + 1 :]))
        case ("irrigate", [name, _, *_]) | ("afforest", [name, _]):
            return Move(kind, _hex(name), _cards(words[1:]))
    raise UnreadableMove("This move is written like “%(example)s”.", example=EXAMPLES[kind])


@lru_cache(CACHE_SIZE)
def write_move(move: Move) -> str:
    words = [move.kind]
    if move.place >= 0:
        names = (
            CORNER_NAMES
            if move.kind in CORNER_KINDS
            else SIDE_NAMES
            if move.kind in SIDE_KINDS
            else HEX_NAMES
        )
        words.append(names[move.place])
    words += _words(move.cards)
    if move.kind in ("offer", "counter") or (move.kind == "bank" and size(move.cards + move.wanted) > 2):
        words.append("for")
    words += _words(move.wanted)
    if move.seat is not None:
        words.append(str(move.seat))
    return " ".join(words)


def _words(cards: Cards) -> list[str]:
    return ["any"] if cards == ANY_CARDS else as_words(cards)


def _hex(word: str) -> int:
    if (hex_ := HEX_BY_NAME.get(word.upper())) is None:
        raise UnreadableMove("“%(name)s” is not a hex. A hex is named like D4.", name=word[:40])
    return hex_


def _corner(word: str) -> int:
    if (corner := CORNER_BY_NAME.get(word.upper())) is None:
        raise UnreadableMove(
            "“%(name)s” is not a corner. A corner has an even hour, like D4:12.", name=word[:40]
        )
    return corner


def _side(word: str) -> int:
    if (side := SIDE_BY_NAME.get(word.upper())) is None:
        raise UnreadableMove("“%(name)s” is not a side. A side has an odd hour, like D4:3.", name=word[:40])
    return side


def _seat(word: str) -> int:
    if (seat := _SEAT_BY_NAME.get(word)) is None:
        raise UnreadableMove("“%(name)s” is not a seat. Seats are numbered from 0 to 3.", name=word[:40])
    return seat


def _terms(words: Sequence[str]) -> Cards:
    """One side of a trade between players."""
    if "any" not in words:
        return _cards(words)
    if len(words) > 1:
        raise UnreadableMove("“any” stands for a whole side of an offer, as in “offer wood for any”.")
    return ANY_CARDS


def _cards(words: Sequence[str]) -> Cards:
    for word in words:
        if word not in RESOURCES:
            raise UnreadableMove(
                "“%(name)s” is not a resource. The resources are: %(names)s.",
                name=word[:40],
                names=", ".join(RESOURCES),
            )
    counts = [words.count(resource) for resource in RESOURCES]
    if max(counts) > CARDS_PER_RESOURCE:
        raise UnreadableMove("The game has only 19 cards of each resource.")
    return pack(counts)
