"""Whole matches played in this process, by the baseline bot in people's seats."""

from random import Random

from games.catalogue import GAMES, Observation
from games.core.clocks import PRESETS
from games.matches import seating, store
from games.matches.actions import make_move
from games.matches.creation import MatchSpec, create_match
from games.models import Seat
from tests.harness.prepared import make_user

SHORT = {"ravens": {}, "catan": {"catastrophes": True, "target": 5, "rounds": 6}}
NAMES = ("astrid", "bjorn", "carl", "dagny")


def usual_seats(game):
    """How many seats a table has if it names neither seats nor options."""
    rules = GAMES[game].rules
    return rules.seat_counts_for(rules.check_options({}))[-1]


def begin(game, names=None, options=None, clock="none", **table):
    host, *guests = map(make_user, names or NAMES[: usual_seats(game)])
    match = seating.open_table(
        host=host,
        game=GAMES[game],
        options=SHORT[game] if options is None else options,
        clock=PRESETS[clock],
        seats=["me", *["open"] * len(guests)],
        **table,
    )
    for guest in guests:
        match = seating.join(match_id=match.id, user=guest)
    return match.id


def start_match(*, players, **spec):
    """A match that begins at once. A player is a user, or a house bot's level."""
    seats = [Seat(level=player) if isinstance(player, str) else Seat(user=player) for player in players]
    return create_match(MatchSpec(source="test", seats=seats, **spec))


def play_on(match_id, moves=10**6):
    match, random = store.load(match_id), Random(1)
    while not match.has_ended and (moves := moves - 1) >= 0:
        seat = match.rules.ready_seats(match.state)[0]
        move = GAMES[match.game].bots["baseline"](Observation.of(match.rules, match.state, seat, ()), random)
        request = {"move": move, "version": match.version, "salt": f"salt{seat}"}
        match = make_move(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)
    return match.id
