"""Record lines, and JSON as people save it. Pure Python."""

import json
from random import Random
from typing import Any, NamedTuple

from games.chance import RecordedChance, SeededChance, WrittenChance
from games.rules import Event, IllegalMove, Refusal, Rules, UnreadableMove

MAX_MOVE_LENGTH = 600
MAX_LINE_LENGTH = 1000
MAX_DOCUMENT_BYTES = 1_000_000
MAX_NESTING = 12


class BadDocument(Refusal):
    code = "bad_document"


class Line(NamedTuple):
    seat: int
    move: str
    outcomes: list[str] | None
    """`None` if the line has no ` = `."""

    def __str__(self) -> str:
        return f"{self.seat} {self.move}" + (f" = {' '.join(self.outcomes)}" if self.outcomes else "")


def read_line(text: object) -> Line:
    if not isinstance(text, str) or len(text) > MAX_LINE_LENGTH:
        raise UnreadableMove("A record line is text of at most %(limit)d characters.", limit=MAX_LINE_LENGTH)
    head, equals, tail = text.partition("=")
    seat, *words = head.split() or [""]
    if not (words and len(seat) < 3 and seat.isascii() and seat.isdigit()):
        raise UnreadableMove("A record line is a seat's number and then a move.")
    return Line(int(seat), " ".join(words), tail.lower().split() if equals else None)


def play_line(
    rules: Rules[Any, Any], state: Any, line: Line, random: Random | None, events: list[Event] | None = None
) -> tuple[Any, Line]:
    """The state after a line, and the line in canonical form; `state` itself is left alone.

    Outcomes that the line leaves out are drawn from `random`. Without one they must all be written.
    """
    move = rules.read_move_for(state, line.move)
    seats = rules.to_act(state)
    if not seats:
        raise IllegalMove("The game is over.")
    if line.seat not in seats:
        raise IllegalMove("It is not your turn.")
    chance: RecordedChance
    chance = SeededChance(random) if random and line.outcomes is None else WrittenChance(line.outcomes or ())
    after = rules.copy(state)
    rules.apply(after, line.seat, move, chance, events)
    if isinstance(chance, WrittenChance):
        chance.check_used_up()
    return after, Line(line.seat, rules.write_move(move), chance.outcomes)


def legal_move_text(rules: Rules[Any, Any], state: Any, seat: int, text: str) -> str:
    """A move's canonical spelling, or the rules' refusal of it. `state` is left alone."""
    return play_line(rules, state, Line(seat, text, None), Random(0))[1].move


def read_document(data: bytes) -> dict[str, Any]:
    """A JSON object in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(data) > MAX_DOCUMENT_BYTES:
        raise BadDocument("This is larger than the limit of %(limit)d bytes.", limit=MAX_DOCUMENT_BYTES)
    too_deep = BadDocument("This is nested more than %(limit)d levels deep.", limit=MAX_NESTING)
    try:
        document = json.loads(data)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError:
        raise BadDocument("This is not valid JSON: it is not text in UTF-8, UTF-16 or UTF-32.") from None
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except ValueError:
        raise BadDocument("This holds a number that is too long.") from None
    if not isinstance(document, dict):
        raise BadDocument("This must be a JSON object.")
    level: list[Any] = [document]
    for _ in range(MAX_NESTING):
        children = [child for item in level for child in (item.values() if isinstance(item, dict) else item)]
        for text in (*children, *(key for item in level if isinstance(item, dict) for key in item)):
            _check_storable(text)
        level = [child for child in children if isinstance(child, dict | list)]
        if not level:
            return document
    raise too_deep


def _syntax_error(error: json.JSONDecodeError) -> BadDocument:
    """Python's own message is in English only, and means little to a player."""
    if not error.doc.strip():
        return BadDocument("This is not valid JSON: it is empty.")
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return BadDocument("This is not valid JSON: it breaks off before its end.")
    return BadDocument(
        "This is not valid JSON: see line %(line)d, column %(column)d.", line=error.lineno, column=error.colno
    )


def _check_storable(value: object) -> None:
    # JSON can spell half a surrogate pair and NUL; UTF-8 and PostgreSQL cannot hold them.
    if isinstance(value, str) and ("\0" in value or value.encode(errors="replace").decode() != value):
        raise BadDocument("This holds a character that is not text.")
