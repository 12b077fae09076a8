"""Reading and writing moves."""

from collections.abc import Sequence
from functools import lru_cache

from catan.engine.board.geometry import CACHE_SIZE, CORNER_NAMES, HEX_NAMES, SIDE_NAMES, Grid
from catan.engine.cards import RESOURCES, Cards, as_words, pack, size
from catan.engine.moves import ANY_CARDS, CORNER_KINDS, SIDE_KINDS, Move
from catan.engine.supplies import SUPPLIES, Supplies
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


class MoveWithText(Move):
    """A move that was read without a board. `RULES.apply` reads its text again on the state's board."""

    text: str


def read_move_on_any_board(text: str) -> MoveWithText:
    """The move as the first size of board that has its names understands it."""
    errors = []
    for board_size in SUPPLIES:
        try:
            move = MoveWithText(*read_move(text, board_size))
        except UnreadableMove as error:
            errors.append(error)
        else:
            move.text = text
            return move
    raise errors[-1]


def read_move(text: str, board_size: str) -> Move:
    supplies = SUPPLIES[board_size]
    grid = supplies.grid
    kind, *words = text.replace("\ufeff", "").lower().split() or [""]
    if kind not in EXAMPLES:
        raise UnreadableMove("Catan has no move “%(move)s”.", move=kind[:40])
    match kind, words:
        case _, [] if kind in _BARE_KINDS:
            return Move(kind)
        case _, [name] if kind in CORNER_KINDS:
            return Move(kind, _corner(name, grid))
        case _, [name] if kind in SIDE_KINDS:
            return Move(kind, _side(name, grid))
        case "robber", [name]:
            return Move(kind, _hex(name, grid))
        case "robber", [name, victim]:
            return Move(kind, _hex(name, grid), seat=_seat(victim, supplies))
        case "confirm", [partner]:
            return Move(kind, seat=_seat(partner, supplies))
        case ("discard" | "take" | "plenty", [_, *_]) | ("monopoly", [_]):
            return Move(kind, cards=_cards(words, supplies))
        case "bank", [given, wanted] if "for" not in words:
            return Move(kind, cards=_cards([given], supplies), wanted=_cards([wanted], supplies))
        case "bank", [_, *between, _] if between.count("for") == words.count("for") == 1:
            middle = words.index("for")
            return Move(
                kind, cards=_cards(words[:middle], supplies), wanted=_cards(words[middle + 1 :], supplies)
            )
        case "bank", [_, _, _, *_]:
            raise UnreadableMove("This move is written like “%(example)s”.", example=_BANK_LOTS_EXAMPLE)
        case "offer" | "counter", _ if words.count("for") == 1:
            middle = words.index("for")
            return Move(
                kind, cards=_terms(words[:middle], supplies), wanted=_terms(words[middle + 1 :], supplies)
            )
        case ("irrigate", [name, _, *_]) | ("afforest", [name, _]):
            return Move(kind, _hex(name, grid), _cards(words[1:], supplies))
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


def _hex(word: str, grid: Grid) -> int:
    if (hex_ := grid.hex_by_name.get(word.upper())) is None:
        raise UnreadableMove("“%(name)s” is not a hex. A hex is named like D4.", name=word[:40])
    return hex_


def _corner(word: str, grid: Grid) -> int:
    if (corner := grid.corner_by_name.get(word.upper())) is None:
        raise UnreadableMove(
            "“%(name)s” is not a corner. A corner has an even hour, like D4:12.", name=word[:40]
        )
    return corner


def _side(word: str, grid: Grid) -> int:
    if (side := grid.side_by_name.get(word.upper())) is None:
        raise UnreadableMove("“%(name)s” is not a side. A side has an odd hour, like D4:3.", name=word[:40])
    return side


def _seat(word: str, supplies: Supplies) -> int:
    seats = range(supplies.seat_counts[-1])
    if word not in map(str, seats):
        raise UnreadableMove(
            "“%(name)s” is not a seat. Seats are numbered from 0 to %(last)d.", name=word[:40], last=seats[-1]
        )
    return int(word)


def _terms(words: Sequence[str], supplies: Supplies) -> Cards:
    """One side of a trade between players."""
    if "any" not in words:
        return _cards(words, supplies)
    if len(words) > 1:
        raise UnreadableMove("“any” stands for a whole side of an offer, as in “offer wood for any”.")
    return ANY_CARDS


def _cards(words: Sequence[str], supplies: Supplies) -> Cards:
    for word in words:
        if word not in RESOURCES:
            raise UnreadableMove(
                "“%(name)s” is not a resource. The resources are: %(names)s.",
                name=word[:40],
                names=", ".join(RESOURCES),
            )
    counts = [words.count(resource) for resource in RESOURCES]
    if max(counts) > supplies.cards_per_resource:
        raise UnreadableMove(
            "The game has only %(count)d cards of each resource.", count=supplies.cards_per_resource
        )
    return pack(counts)
