"""Recomputes ratings, buckets and totals from the ledger and the matches.

It locks the database tables, so matches that end meanwhile wait until it is done.
"""

from django.db import connection, transaction
from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from accounts.models import User
from games.models import BOT_LADDER_SUFFIX
from ladder.models import Rating, Section
from ladder.ratings import elo
from ladder.ratings.storage import ACTIVE_FOR

_RATINGS = f"""
    UPDATE ladder_rating SET value = due.value, games = due.games, wins = due.wins, played_at = due.played_at,
        uncounted_games = due.uncounted_games
    FROM (
        SELECT rating.id,
            {elo.START} + COALESCE(SUM(entry.change) FILTER (WHERE NOT entry.annulled), 0) AS value,
            COUNT(*) FILTER (WHERE NOT entry.annulled) AS games,
            COUNT(*) FILTER (WHERE entry.won AND NOT entry.annulled) AS wins,
            COUNT(*) FILTER (WHERE NOT entry.counts_for_rank AND NOT entry.annulled) AS uncounted_games,
            MAX(entry.made_at) AS played_at
        FROM ladder_rating rating LEFT JOIN ladder_ledgerentry entry ON entry.rating_id = rating.id
        GROUP BY rating.id
    ) due
    WHERE due.id = ladder_rating.id AND (
        (ladder_rating.value, ladder_rating.games, ladder_rating.wins) <> (due.value, due.games, due.wins)
        OR ladder_rating.uncounted_games <> due.uncounted_games
        OR COALESCE(ladder_rating.played_at <> due.played_at, due.played_at IS NOT NULL)
    )
"""
_BUCKETS = """
    INSERT INTO ladder_ratingbucket (ladder, section, value, players)
    SELECT ladder, section, value, COUNT(*) FROM ladder_rating WHERE section <> 'unlisted'
    GROUP BY ladder, section, value
"""
_GAME_TOTALS = """
    INSERT INTO ladder_gametotal (user_id, game, played, won, drawn)
    SELECT seat.user_id, played.game, COUNT(*),
        COUNT(*) FILTER (WHERE seat.place = 1 AND shared.match_id IS NULL),
        COUNT(*) FILTER (WHERE seat.place = 1 AND shared.match_id IS NOT NULL)
    FROM games_seat seat
    JOIN games_match played ON played.id = seat.match_id
    LEFT JOIN (SELECT match_id FROM games_seat WHERE place = 1 GROUP BY match_id HAVING COUNT(*) > 1) shared
        ON shared.match_id = seat.match_id
    WHERE seat.user_id IS NOT NULL AND played.status = 'over' AND NOT played.annulled
        AND played.start = 'dealt'
    GROUP BY seat.user_id, played.game
"""
_RIVALRIES = """
    INSERT INTO ladder_rivalry (user_id, rival_id, played, ahead, behind)
    SELECT seat.user_id, rival.user_id, COUNT(*),
        COUNT(*) FILTER (WHERE seat.place < rival.place), COUNT(*) FILTER (WHERE seat.place > rival.place)
    FROM games_seat seat
    JOIN games_seat rival ON rival.match_id = seat.match_id AND rival.user_id <> seat.user_id
    JOIN games_match played ON played.id = seat.match_id
    WHERE played.status = 'over' AND NOT played.annulled
        AND played.start = 'dealt'
    GROUP BY seat.user_id, rival.user_id
"""


@transaction.atomic
def ratings_from_ledger() -> int:
    """Recompute all ratings, and return how many were wrong."""
    _lock("ladder_rating")
    with connection.cursor() as cursor:
        cursor.execute(_RATINGS)
        corrected = int(cursor.rowcount)
    standings_from_ratings()
    return corrected


@transaction.atomic
def standings_from_ratings() -> None:
    _lock("ladder_rating")
    for_bots, active = Q(ladder__endswith=BOT_LADDER_SUFFIX), User.objects.filter(is_active=True)
    belongs = for_bots & Q(user__in=active.filter(is_bot=True))
    belongs |= ~for_bots & ~Q(user__in=User.objects.filter(Q(is_active=False) | Q(is_bot=True)))
    listed = Q(user=None) | Q(belongs, games__gt=0, played_at__gte=timezone.now() - ACTIVE_FOR)
    has_rank = Q(games__gte=F("uncounted_games") + elo.PROVISIONAL_GAMES)
    section = Case(
        When(listed & has_rank, then=Value(Section.RANKED)),
        When(listed, then=Value(Section.PROVISIONAL)),
        default=Value(Section.UNLISTED),
    )
    Rating.objects.exclude(section=section).update(section=section)
    _refill("ladder_ratingbucket", _BUCKETS)


@transaction.atomic
def totals_from_matches() -> None:
    _lock("ladder_gametotal")
    _refill("ladder_gametotal", _GAME_TOTALS)
    _refill("ladder_rivalry", _RIVALRIES)


def _lock(db_table: str) -> None:
    # On SQLite a transaction already keeps all other writers out.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {db_table} IN EXCLUSIVE MODE")


def _refill(db_table: str, insert: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {db_table}")
        cursor.execute(insert)
