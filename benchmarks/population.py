"""Seeds PostgreSQL with a large site. Import this after Django is set up."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.db import connection, models
from django.utils import timezone

from accounts.models import User
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import seating
from games.models import Match, Seat
from ladder.models import LedgerEntry, Rating, Rivalry, Season, Ticket
from ladder.ratings import rebuild
from ladder.standings import seasons
from tests.harness.playing import start_match

MATCHES_PER_PLAYER = 10
ONLINE, RUNNING, OPEN, AWAY_IN_QUEUE = 230, 100, 30, 200
OPERATOR = "operator"
REGULAR = "player1"
"""Has a seat in every 101st match, so this history grows with the site."""

# Eight matches in ten are Ravens, and seven in ten are rated. They span ninety days.
_PLAN = """
    CREATE TEMPORARY TABLE plan AS SELECT n, substr(md5(n::text), 1, 12) AS id,
        (ARRAY['catan', 'catastrophes', 'ravens'])[least(n % 10, 2) + 1] AS ladder,
        CASE WHEN n % 10 < 2 THEN 4 ELSE 2 END AS seats, random() < 0.7 AS rated,
        floor(random() * {players})::int AS first, 1 + floor(random() * 5)::int AS stride,
        floor(random() * 4)::int AS luck, now() - interval '90 days' * (1 - n::float / {matches}) AS at
    FROM generate_series(1, {matches}) n
"""
_SEATING = """
    CREATE TEMPORARY TABLE seating AS
    SELECT id, ladder, rated, at, number, 1 + (number + luck) % seats AS place,
        CASE WHEN number = 0 AND n % 101 = 0 THEN 1
            ELSE 2 + (first + number * stride) % ({players} - 1) END AS player
    FROM plan JOIN generate_series(0, 3) number ON number < seats ORDER BY n, number
"""
_STANDING = """
    CREATE TEMPORARY TABLE standing AS SELECT player, ladder, count(*) AS games,
        count(*) FILTER (WHERE place = 1) AS wins, max(at) AS at
    FROM seating WHERE rated GROUP BY player, ladder
"""
_RATING_ID = "3 * player - array_position(ARRAY['catan', 'catastrophes', 'ravens'], ladder) + 1"
_CHANGE = "CASE WHEN place = 1 THEN 12 ELSE -9 END"


def seed_history(players: int) -> None:
    call_command("migrate", verbosity=0)
    sizes = {"players": players, "matches": players * MATCHES_PER_PLAYER}
    _run("SET work_mem = '512MB'; SET maintenance_work_mem = '512MB'; SET session_replication_role = replica")
    _run("SELECT setseed(0.5)")
    for statement in (_PLAN, _SEATING, _STANDING):
        _run(statement.format(**sizes))
    with _indexes_built_afterwards(Match, Seat, LedgerEntry, Rivalry):
        _insert_finished_matches(players)
        _run("ANALYZE")
        rebuild.standings_from_ratings()
        rebuild.totals_from_matches()
    _run("DROP TABLE plan, seating, standing; RESET ALL")
    _run("SELECT setval('ladder_rating_id_seq', max(id)) FROM ladder_rating")
    Season.objects.create(starts_on=(seasons.current().starts_on - timedelta(days=80)).replace(day=1))
    seasons.roll_over()
    User.objects.create_superuser(OPERATOR)
    _run("VACUUM ANALYZE")


def _insert_finished_matches(players: int) -> None:
    name = "'player' || n"
    _insert(User, f"generate_series(1, {players}) n", username=name, name_key=name, name_look=name)
    _insert(
        Match,
        "plan",
        id="id",
        game="CASE WHEN seats = 2 THEN 'ravens' ELSE 'catan' END",
        ladder="CASE WHEN rated THEN ladder ELSE '' END",
        rules_version="1",
        status="'over'",
        ending="'played'",
        created_at="at",
        started_at="at",
        ended_at="at",
    )
    _insert(
        Seat,
        "seating",
        match_id="id",
        number="number",
        user_id="player",
        place="place",
        active="false",
        rating_change=f"CASE WHEN rated THEN {_CHANGE} END",
    )
    _insert(
        Rating,
        "standing",
        id=_RATING_ID,
        ladder="ladder",
        user_id="player",
        value="1500 + 200 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())",
        games="games",
        wins="wins",
        played_at="at",
    )
    _insert(
        LedgerEntry,
        "seating WHERE rated",
        match_id="id",
        rating_id=_RATING_ID,
        place="place",
        won="place = 1",
        before="1500",
        change=_CHANGE,
        made_at="at",
    )


def add_current_activity() -> None:
    """Running matches, open tables and queue tickets, the same number at every size."""
    call_command("migrate", verbosity=0)  # A kept site may have an earlier schema.
    users = list(User.objects.order_by("-pk")[: ONLINE + AWAY_IN_QUEUE])
    online, away, game = users[:ONLINE], users[ONLINE:], GAMES["ravens"]
    tomorrow = timezone.now() + timedelta(days=1)
    User.objects.filter(pk__in=[user.pk for user in online]).update(seen_at=tomorrow)
    for number in range(RUNNING):
        pair = online[2 * number : 2 * number + 2]
        start_match(game=game, options={}, clock=PRESETS["daily"], players=pair, ladder="ravens")
    for host in online[-OPEN:]:
        seating.open_table(host=host, game=game, options={}, clock=PRESETS["daily"], seats=["me", "open"])
    Ticket.objects.bulk_create(
        Ticket(user=user, ladder="ravens", clock="standard", rating=1400 + number)
        for number, user in enumerate(away)
    )
    _run("VACUUM ANALYZE")
    _run("CHECKPOINT")


def _insert(model: type[models.Model], source: str, **given: str) -> None:
    """Each column is the SQL given for it, or else the model's default."""
    blank = model()
    rest = [field for field in model._meta.fields if field.column not in given and not field.primary_key]
    columns = ", ".join(f'"{name}"' for name in (*given, *(field.column for field in rest)))
    values = ", ".join([*given.values(), *["%s"] * len(rest)])
    defaults = [field.get_db_prep_save(getattr(blank, field.attname), connection) for field in rest]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {values} FROM {source}", defaults
        )


@contextmanager
def _indexes_built_afterwards(*large: type[models.Model]) -> Iterator[None]:
    names = ", ".join(f"'{model._meta.db_table}'::regclass" for model in large)
    steps = _run(f"""
        SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
            format('ALTER TABLE %s ADD CONSTRAINT %I %s',
                conrelid::regclass, conname, pg_get_constraintdef(oid))
        FROM pg_constraint WHERE contype = 'u' AND conrelid IN ({names})
        UNION ALL SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
        FROM pg_index WHERE indrelid IN ({names}) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
    """)
    for drop, _ in steps:
        _run(drop)
    yield
    for _, create in steps:
        _run(create)


def _run(statement: str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return list(cursor.fetchall()) if cursor.description else []
