"""The only code that saves ratings. It keeps each rating's section and the `RatingBucket` counts up to date.

To avoid deadlocks, every transaction locks rows in the same order: ratings by id, buckets, totals, tickets.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from ladder import counters
from ladder.catalogue import is_for_bots, ladders_for
from ladder.models import Rating, RatingBucket, Section

ACTIVE_FOR = timedelta(days=30)
LISTED = (Section.RANKED, Section.PROVISIONAL)
BATCH = 200

Holder = tuple[int | None, str]
"""Who holds a rating: `(user id, "")` for an account, or `(None, level)` for a house bot."""


def holder_of(rating: Rating) -> Holder:
    return rating.user_id, rating.level


def held_by(ladder: str, holders: Collection[Holder]) -> list[Rating]:
    return _read(ladder, *_users_and_levels(holders))


@compiled_query
def _read(ladder: str, user_ids: list[int], levels: list[str]) -> QuerySet[Rating]:
    return _ratings(ladder, user_ids, levels)


def _ratings(ladder: str, user_ids: list[int], levels: list[str]) -> QuerySet[Rating]:
    return Rating.objects.filter(Q(user__in=user_ids) | Q(user=None, level__in=levels), ladder=ladder)


def _users_and_levels(holders: Collection[Holder]) -> tuple[list[int], list[str]]:
    return [user_id for user_id, _ in holders if user_id], [level for _, level in holders if level]


def get_or_create(ladder: str, holders: Collection[Holder]) -> QuerySet[Rating]:
    """Return the holders' ratings, creating those that are missing."""
    ordered = sorted(holders, key=lambda holder: (holder[0] or 0, holder[1]))
    fresh = [Rating(ladder=ladder, user_id=user_id, level=level) for user_id, level in ordered]
    Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    return _ratings(ladder, *_users_and_levels(holders))


@contextmanager
def editing(ratings: QuerySet[Rating]) -> Iterator[list[Rating]]:
    """Lock these ratings while the block runs, and save them when it ends."""
    with transaction.atomic(savepoint=False):
        # The users are read after the locks are held, so that a ban just made is not overlooked.
        locked = list(ratings.select_for_update().order_by("pk").prefetch_related("user"))
        steps: Counter[tuple[str, str, int]] = Counter()
        steps.subtract(_buckets(locked))
        yield locked
        for rating in locked:
            rating.section = _section_for(rating)
            rating.save(update_fields=["value", "games", "wins", "uncounted_games", "played_at", "section"])
        steps.update(_buckets(locked))
        moved = [(*bucket, step) for bucket, step in steps.items() if step]
        counters.add(RatingBucket, ("ladder", "section", "value"), ("players",), moved)


def relist(ratings: QuerySet[Rating]) -> None:
    """Move each rating to the section of the standings where it now belongs."""
    with editing(ratings):
        pass


def unlist_inactive() -> None:
    idle = Rating.objects.filter(section__in=LISTED, played_at__lt=timezone.now() - ACTIVE_FOR, level="")
    while batch := list(idle.values_list("pk", flat=True)[:BATCH]):
        relist(Rating.objects.filter(pk__in=batch))


def list_house_bots() -> None:
    """List the house bots on the bots' ladders, even before their first match."""
    for ladder in ladders_for(bots=True):
        holders = [(None, level) for level in ladder.game.levels]
        if sum(bot.section != Section.UNLISTED for bot in held_by(ladder.name, holders)) < len(holders):
            relist(get_or_create(ladder.name, holders))


def _buckets(ratings: list[Rating]) -> list[tuple[str, str, int]]:
    return [
        (rating.ladder, str(rating.section), rating.value) for rating in ratings if rating.section in LISTED
    ]


def _section_for(rating: Rating) -> Section:
    if user := rating.user:
        belongs = user.is_active and user.is_bot == is_for_bots(rating.ladder)
        active = rating.games and rating.played_at and rating.played_at >= timezone.now() - ACTIVE_FOR
        if not (belongs and active):
            return Section.UNLISTED
    return Section.PROVISIONAL if rating.provisional else Section.RANKED
