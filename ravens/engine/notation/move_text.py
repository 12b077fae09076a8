"""Reading and writing moves."""

from functools import lru_cache

from games.rules import UnreadableMove
from ravens.engine.board.spaces import SIDES, read_column, read_space, space_name
from ravens.engine.cards import CARDS, LANDS, PILE_NAMES, TERRAINS, land_name
from ravens.engine.moves import BACK, DISCARD, DRAW, END, EXTRA, FLY, FLY_PAIR, FORWARD, LOOP, Move

_EXAMPLES = {
    "fly": "fly snow",
    "forward": "forward",
    "back": "back",
    "rotate": "rotate 5",
    "remove": "remove 5",
    "swap": "swap 3 9",
    "slide": "slide 5 north",
    "extra": "extra",
    "loop": "loop",
    "lay": "lay north 4 snow/river",
    "end": "end",
    "draw": "draw flight",
    "discard": "discard snow",
}


@lru_cache(maxsize=2048)
def write_move(move: Move) -> str:
    match move.action:
        case "fly" | "discard":
            return move.action + f" {CARDS[move.card]}" * move.copies
        case "draw":
            return f"draw {PILE_NAMES[move.pile]}"
        case "rotate" if move.level:
            return f"rotate {space_name(move.side, move.column, move.level)}"
        case "rotate" | "remove":
            return f"{move.action} {move.column}"
        case "swap":
            return f"swap {move.column} {move.other_column}"
        case "slide":
            return f"slide {move.column} {SIDES[move.side]}"
        case "lay":
            return f"lay {SIDES[move.side]} {move.column} {land_name(move.land)}"
    return move.action


_FIXED = {
    write_move(move): move for move in (FORWARD, BACK, EXTRA, LOOP, END, *FLY, *FLY_PAIR, *DRAW, *DISCARD)
}


def read_move(text: str) -> Move:
    words = words_of(text)
    if not words or words[0] not in _EXAMPLES:
        raise UnreadableMove("A move begins with one of these words: %(words)s.", words=", ".join(_EXAMPLES))
    if move := _FIXED.get(" ".join(words)) or _read_board_move(words):
        return move
    match words:
        case ["fly", first, second] if first in TERRAINS and second in TERRAINS:
            raise UnreadableMove("A pair is two cards of the same terrain.")
        case ["remove" | "swap" | "slide", *rest] if any(map(_names_a_loop, rest)):
            raise UnreadableMove("A loop card can only be rotated.")
    raise UnreadableMove("Write this move like “%(example)s”.", example=_EXAMPLES[words[0]])


def words_of(text: str) -> list[str]:
    return "/".join(part.strip() for part in text.lower().split("/")).split()


def _names_a_loop(word: str) -> bool:
    space = read_space(word)
    return space is not None and space.level > 0


def _read_board_move(words: list[str]) -> Move | None:
    match [word if (column := read_column(word)) is None else column for word in words]:
        case ["rotate", int(column)]:
            return Move("rotate", column)
        case ["rotate", str(name)] if (space := read_space(name)) and space.level:
            return Move("rotate", space.column, space.side, space.level)
        case ["remove", int(column)]:
            return Move("remove", column)
        case ["swap", int(first), int(second)]:
            return Move("swap", min(first, second), other_column=max(first, second))
        case ["slide", int(column), str(side)] if side in SIDES:
            return Move("slide", column, SIDES.index(side))
        case ["lay", str(side), int(column), str(land)] if side in SIDES and land in LANDS:
            return Move("lay", column, SIDES.index(side), land=LANDS[land])
    return None
