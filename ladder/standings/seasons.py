"""Seasons: at the end of each quarter the ranked lists are archived. Ratings carry on."""

from datetime import UTC, date, datetime, time

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet, Value, Window
from django.db.models.functions import Rank, RowNumber
from django.utils import timezone

from ladder.catalogue import SiteLadder, all_ladders
from ladder.models import Placing, Rating, Season
from ladder.ratings import elo
from ladder.ratings.storage import ACTIVE_FOR


def current() -> Season:
    """Return the present season, computed from the date and not saved."""
    today = timezone.now().date()
    return Season(starts_on=date(today.year, (today.month - 1) // 3 * 3 + 1, 1))


def archived() -> QuerySet[Season]:
    return Season.objects.exclude(archived_at=None).order_by("-starts_on")


def roll_over() -> None:
    """Archive a season that has ended, and open the present one. Running it again does nothing."""
    present, _ = Season.objects.get_or_create(starts_on=current().starts_on)
    for season in Season.objects.filter(starts_on__lt=present.starts_on, archived_at=None):
        with transaction.atomic():
            if Season.objects.filter(pk=season.pk, archived_at=None).update(archived_at=timezone.now()):
                for ladder in all_ladders().values():
                    _archive(season, ladder)


def _archive(season: Season, ladder: SiteLadder) -> None:
    # Activity is judged at the season's end, however late this runs.
    active_since = datetime.combine(season.next_starts_on, time(), UTC) - ACTIVE_FOR
    eligible = Q(user=None) | Q(
        user__is_active=True, user__is_bot=ladder.for_bots, played_at__gte=active_since
    )
    lines = (
        Rating.objects.filter(eligible, ladder=ladder.name, games__gte=elo.PROVISIONAL_GAMES)
        .annotate(
            season=Value(season.pk),
            line=Window(RowNumber(), order_by=[F("value").desc(), "id"]),
            rank=Window(Rank(), order_by=F("value").desc()),
        )
        .values_list("id", "ladder", "value", "games", "wins", "season", "line", "rank")
    )
    select, values = lines.query.sql_with_params()
    columns = "rating_id, ladder, value, games, wins, season_id, line, rank"
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {Placing._meta.db_table} ({columns}) {select}", values)
