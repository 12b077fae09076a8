"""A tournament's table with its match, made without running the tournament."""

from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import site_time
from games.matches.creation import MatchSpec, create_match
from games.models import NoShow, Seat, SeatOrder
from tests.harness.prepared import make_user
from tournaments.models import SOURCE, Entry, Result, Round, Table, Tournament

NAME = "The <b>Midwinter</b> Cup of the Old Harbour Club"


def make_table(game, names, *, seconds=None, access="open", final=False, **spec):
    """The ids of the match and of its tournament. The match is table 3 of round 2."""
    organiser, clock = make_user("organiser"), PRESETS["standard"]
    tournament = Tournament.objects.create(
        name=NAME,
        organiser=organiser,
        written_by=organiser,
        access=access,
        game=game,
        seats=len(names),
        clock_name=clock.name,
        clock_move=clock.move,
        clock_reserve=clock.reserve,
        planned_rounds=3,
        max_players=20,
        break_seconds=60,
    )
    entries = [Entry.objects.create(tournament=tournament, user=make_user(name)) for name in names]
    match = create_match(
        MatchSpec(
            source=SOURCE,
            source_id=tournament.id,
            game=GAMES[game],
            clock=clock,
            seats=[Seat(user=entry.user) for entry in entries],
            seating=SeatOrder.GIVEN,
            first=0,
            no_show=NoShow.FORFEIT,
            allowed=(),
            time_limit_at=seconds and site_time.now() + seconds,
            **spec,
        )
    )
    round = Round.objects.create(tournament=tournament, number=2, is_final=final)
    table = Table.objects.create(round=round, number=3, match=match, state="running")
    Result.objects.bulk_create(
        Result(table=table, entry=entry, seat=seat) for seat, entry in enumerate(entries)
    )
    return match.id, tournament.id
