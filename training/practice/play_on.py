"""Starts an unrated match against house bots from a position of a finished match or a record."""

from accounts.models import User
from games.catalogue import Game
from games.core.cast import CAST
from games.core.clocks import read_clock
from games.matches import seating
from games.matches.creation import MatchSpec, create_match
from games.models import Match, Seat, SeatOrder
from games.rules import BadOptions, Json

SOURCE = "practice"


def play_on(
    *, user: User, game: Game, start: Json, seat: int | None, level: str, characters: object
) -> Match:
    """`start` comes from `start_for_playing_on`. Without a `seat`, the user takes the first to act.

    Those of the record's `characters` that have this level keep their seats.
    """
    seat = start["to_act"][0] if seat is None else seat
    if seat not in range(start["seats"]):
        raise BadOptions("There is no such seat. The seats are 0 to %(last)d.", last=start["seats"] - 1)
    level = seating.read_level(level, game)
    seats = [Seat(user=user) if number == seat else Seat(level=level) for number in range(start["seats"])]
    free = [one.name for one in CAST if one.level == level]
    for each, name in zip(seats, characters if isinstance(characters, list) else (), strict=False):
        if each.level and name in free:
            each.character = name
            free.remove(name)
    seating.check_may_host(user, seats, "")
    spec = MatchSpec(
        source=SOURCE,
        game=game,
        options=start["options"],
        clock=read_clock("none"),
        seats=seats,
        seating=SeatOrder.GIVEN,
        position=start["position"],
        host=user,
        listed=False,
    )
    return create_match(spec)
