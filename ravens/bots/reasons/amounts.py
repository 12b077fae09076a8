"""Numbers with their nouns."""

from games.core.reasons import counted
from games.rules import Json, Term


def flights(count: int) -> Json:
    return counted(count, Term("1 flight"), Term("%(count)d flights"))


def spaces(count: int) -> Json:
    return counted(count, Term("1 space"), Term("%(count)d spaces"))


def cards(count: int) -> Json:
    return counted(count, Term("1 card"), Term("%(count)d cards"))


def loki_cards(count: int) -> Json:
    return counted(count, Term("1 Loki card"), Term("%(count)d Loki cards"))
