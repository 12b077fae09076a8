"""Gives the house bots at a table their characters."""

from collections.abc import Sequence

from games.core.cast import CHARACTERS, free_character
from games.models import Seat
from games.rules import BadOptions


def assign_characters(seats: Sequence[Seat], newcomer: Seat | None = None) -> None:
    """A bot keeps the character that it has, unless a person of that name has just come to the table."""
    bots = [seat for seat in seats if seat.level and not seat.user_id]
    people = [seat.user.username for seat in seats if seat.user]
    chosen = [seat.character for seat in bots if seat.character]
    if twice := next((name for name in chosen if chosen.count(name) > 1), None):
        raise BadOptions("%(name)s cannot have two seats.", name=CHARACTERS[twice].title)
    new_name = newcomer.user.username.lower() if newcomer and newcomer.user else None
    for seat in bots:
        if seat.character in ("", new_name):
            others = [other.character for other in bots if other is not seat]
            seat.character = free_character(seat.level, others, people)
