"""Why a move is good, kept as data so that each reader gets it in their own language. Pure Python.

A phrase is `{"key": English text, "values": {...}}`. A value is a whole number or another phrase.
"""

from collections.abc import Callable, Sequence
from functools import reduce

from games.rules import Json, Term

FALLBACK = Term("No single thing decides it, but the bot rates this move best overall.")
_SENTENCES = Term("%(sentence)s %(next)s")
_COMMA = Term("%(items)s, %(next)s")
_AND = Term("%(items)s and %(last)s")


def phrase(key: Term, /, **values: int | Term | Json) -> Json:
    named = {name: phrase(value) if isinstance(value, Term) else value for name, value in values.items()}
    return {"key": str(key), "values": named} if named else {"key": str(key)}


def drawback(key: Term, /, **values: int | Term | Json) -> Json:
    """A sentence against the move played. It can stand alone, and does not name the better move."""
    return {**phrase(key, **values), "drawback": True}


def drawbacks_in(reason: Json | None) -> Json | None:
    if not reason or reason.get("drawback"):
        return reason
    return sentences(*map(drawbacks_in, reason["values"].values())) if reason["key"] == _SENTENCES else None


def counted(count: int, one: Term, many: Term) -> Json:
    """`many` has `%(count)d` in it."""
    return phrase(one) if count == 1 else phrase(many, count=count)


def listed(items: Sequence[Json]) -> Json:
    """One or more phrases as “a, b and c”."""
    if len(items) == 1:
        return items[0]
    first = reduce(lambda so_far, item: phrase(_COMMA, items=so_far, next=item), items[:-1])
    return phrase(_AND, items=first, last=items[-1])


def sentences(*parts: Json | None) -> Json | None:
    """The parts that are given, one after another."""
    given = [part for part in parts if part]
    return reduce(lambda text, part: phrase(_SENTENCES, sentence=text, next=part), given) if given else None


def reason_text(reason: Json | None, translate: Callable[[str], str] = str) -> str | None:
    if not reason:
        return None
    values = {
        name: reason_text(value, translate) if isinstance(value, dict) else value
        for name, value in reason.get("values", {}).items()
    }
    return translate(reason["key"]) % values if values else translate(reason["key"])
