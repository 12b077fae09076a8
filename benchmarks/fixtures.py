"""Makes players and matches straight in a throw-away site's database. Runs through `Site.call`."""

import secrets
from collections.abc import Sequence
from random import Random

import orjson
from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction

from accounts.models import User
from benchmarks.socket_match import choose_move
from games.catalogue import GAMES
from games.chance import SeededChance
from games.core.clocks import PRESETS, Clock
from games.core.records import open_view
from games.matches import actions, site_time, store
from games.matches.draft import copy_row
from games.models import Ending, Match, Move, PackedMoves, Status
from games.models.match import new_id, new_secret
from games.rules import Json
from games.storage.moves import MoveRow, moves_of
from tests.harness.playing import start_match

# Long enough that nobody runs out of time while thousands are still sitting down.
CLOCK = Clock("custom", 3600, 0)
UNDER_WAY = {"catan": (4, 200), "ravens": (2, 60)}
"""The seats, and the moves played so far."""
SHORT_SECONDS = 15


@transaction.atomic
def make_players(count: int) -> list[tuple[int, str]]:
    """The id and the session key of each."""
    users = User.objects.bulk_create(User(username=f"load{secrets.token_hex(6)}") for _ in range(count))
    return [(user.pk, _log_in(user)) for user in users]


def begin(tables_wanted: Sequence[tuple[str, Sequence[int]]]) -> list[str]:
    """A rated match for each game and its players."""
    return [
        start_match(
            game=GAMES[game],
            options={},
            clock=CLOCK,
            players=list(User.objects.filter(pk__in=ids)),
            ladder=game,
        ).id
        for game, ids in tables_wanted
    ]


def against_bots() -> tuple[str, str]:
    """A match of Catan with catastrophes, and its one player's session."""
    [(user_id, session)] = make_players(1)
    players = [User.objects.get(pk=user_id), "hard", "hard", "hard"]
    options = GAMES["catan"].rules.check_options({"catastrophes": True})
    return start_match(game=GAMES["catan"], options=options, clock=CLOCK, players=players).id, session


@transaction.atomic
def matches_under_way(players: int) -> list[tuple[str, list[tuple[str, str]]]]:
    """Rated matches in mid-game, each with its players' names and sessions. Half of them play each game.

    One match of each game is played, and the others are copies of it.
    """
    matches = []
    for game, (seats, moves) in UNDER_WAY.items():
        [played] = begin([(game, [user_id for user_id, _ in make_players(seats)])])
        _play_at_random(played, moves)
        original = store.load(played)
        for _ in range(players // len(UNDER_WAY) // seats):
            match, people = copy_row(original), make_players(seats)
            match.id, match.secret = new_id(), new_secret()
            match.save(force_insert=True)
            for seat, (user_id, _) in zip(map(copy_row, original.seat_list), people, strict=True):
                seat.pk, seat.match_id, seat.user_id = None, match.id, user_id
                seat.save(force_insert=True)
            with connection.cursor() as cursor:
                columns = ", ".join(MoveRow._fields)
                copy = f"INSERT INTO games_move (match_id, {columns}) SELECT %s, {columns} FROM games_move"
                cursor.execute(f"{copy} WHERE match_id = %s", [match.id, played])
            names = dict(User.objects.filter(seats__match=match).values_list("pk", "username"))
            matches.append((match.id, [(names[user_id], session) for user_id, session in people]))
        actions.abort(match_id=played)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return matches


def shorten_clocks() -> float:
    """Change to the quick clock, with only `SHORT_SECONDS` left for the next move. Returns the site time."""
    now = site_time.last_known_up()
    running = Match.objects.filter(status=Status.RUNNING)
    for seat_clocks in set(running.values_list("seat_clocks", flat=True)):
        clocks = orjson.loads(seat_clocks)
        for clock in clocks:
            clock["reserve"], clock["unused"], clock["spare"] = PRESETS["quick"].reserve, None, 0
            if clock["deadline"]:
                clock["free_until"] = clock["deadline"] = now + SHORT_SECONDS
        shortened = orjson.dumps(clocks).decode()
        running.filter(seat_clocks=seat_clocks).update(seat_clocks=shortened, deadline=now + SHORT_SECONDS)
    running.update(
        clock_name="quick", clock_move=PRESETS["quick"].move, clock_reserve=PRESETS["quick"].reserve
    )
    return now


def timeouts() -> tuple[int, int, float]:
    """The moves made for players who were out of time, the matches lost on time, and the site time."""
    lost = Match.objects.filter(ending__in=[Ending.TIMEOUT, Ending.NO_SHOW]).count()
    packed = Match.objects.filter(pk__in=PackedMoves.objects.values("match"))
    made = Move.objects.filter(by_default=True).count()
    made += sum(move.by_default for match in packed for move in moves_of(match))
    return made, lost, site_time.last_known_up()


def _play_at_random(match_id: str, moves: int) -> None:
    match, random = store.load(match_id), Random(1)
    for _ in range(moves):
        seat = match.rules.ready_seats(match.state)[0]
        move = choose_move(match.rules.legal_texts(match.state, seat), random)
        request = {"move": move, "version": match.version}
        match = actions.make_move(match_id=match_id, user_id=match.seat_list[seat].user_id, request=request)


def catan_state(moves: int) -> Json:
    """All that is known of a Catan game after some random moves."""
    game, random = GAMES["catan"], Random(1)
    rules, chance = game.rules, SeededChance(random)
    state = rules.start(4, rules.check_options({}), chance)
    for _ in range(moves):
        seat = rules.to_act(state)[0]
        rules.apply(state, seat, random.choice(rules.legal(state, seat)), chance)
    return open_view(game.rules, state)


def _log_in(user: User) -> str:
    session = SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return str(session.session_key)
