"""Which of a record's moves were not the players' own: a bot's in their absence, or default moves."""

from typing import NamedTuple

from games.core.notation import BadDocument
from games.rules import Json

MAX_ABSENCES = 100


class Attendance(NamedTuple):
    absences: list[Json]
    out_of_time: frozenset[int]

    @classmethod
    def read(cls, record: Json, seats: int) -> "Attendance":
        absences, numbers = record.get("absences") or [], record.get("out_of_time") or []
        if not isinstance(numbers, list) or not all(map(_is_number, numbers)):
            raise BadDocument("This record's “out_of_time” must be a list of move numbers.")
        if not isinstance(absences, list) or len(absences) > MAX_ABSENCES:
            raise _bad_absences()
        return cls([_read_absence(absence, seats) for absence in absences], frozenset(numbers))

    def is_own_move(self, seat: int, number: int) -> bool:
        """If it is not known when a player left, none of their seat's moves is held against them."""
        return number not in self.out_of_time and not any(
            gone["seat"] == seat
            and (gone["after"] or 0) < number
            and (gone["until"] is None or number <= gone["until"])
            for gone in self.absences
        )


def _is_number(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _read_absence(absence: object, seats: int) -> Json:
    if not isinstance(absence, dict):
        raise _bad_absences()
    seat, how, after, until = map(absence.get, ("seat", "how", "after", "until"))
    has_seat = type(seat) is int and 0 <= seat < seats
    has_numbers = all(number is None or _is_number(number) for number in (after, until))
    if not (has_seat and has_numbers and how in ("resigned", "timeout")):
        raise _bad_absences()
    remark = {"no_show": True} if absence.get("no_show") is True else {}
    return {"seat": seat, "how": how, "after": after, "until": until, **remark}


def _bad_absences() -> BadDocument:
    return BadDocument(
        "This record's “absences” must be a short list, each with a “seat”, “how”, “after” and “until”."
    )
