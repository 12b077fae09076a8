"""Rated matches and ratings, made the way that the site makes them."""

from collections import Counter
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.core.clocks import PRESETS
from games.matches import actions, store
from games.models import Ending, Leaving
from ladder.catalogue import find_ladder
from ladder.models import Rating, RatingBucket, Season, Ticket
from ladder.ratings import storage
from ladder.standings import seasons
from tests.harness.playing import start_match
from tests.harness.prepared import make_user


def begin(*players, ladder="ravens", rated=True):
    """A running match in which everybody has moved. A player is a user, or a house bot's level."""
    chosen = find_ladder(ladder)
    match = start_match(
        game=chosen.game,
        options=chosen.settings.options,
        clock=PRESETS["daily"],
        players=players,
        ladder=ladder if rated else "",
    )

    def everybody_moved(draft):
        for clock in draft.match.clocks:
            clock.moved = True

    return store.change(match.id, everybody_moved)


def finish(match, *players, places=None):
    """End it with the players placed in this order."""

    def end(draft):
        left = list(zip(players, places or range(1, len(players) + 1), strict=True))
        by_seat = []
        for seat in draft.match.seat_list:
            found = next(entry for entry in left if entry[0] == (seat.user or seat.level))
            left.remove(found)
            by_seat.append(found[1])
        draft.finish(Ending.PLAYED, by_seat)

    return store.change(match.id, end)


def result(*players, places=None, **settings):
    return finish(begin(*players, **settings), *players, places=places)


def resign(match, user):
    return actions.resign(match_id=match.id, user_id=user.pk)


def stall(user, other, **settings):
    match = begin(user, other, **settings)
    return store.change(match.id, lambda draft: draft.leave(match.seat_of(user.pk).number, Leaving.TIMEOUT))


def go_away(user, **how_long):
    user.seen_at = timezone.now() - timedelta(**how_long)
    user.save(update_fields=["seen_at"])


def rated(name, value, *, games=10, ladder="ravens", days_ago=0, **fields):
    """A user with this rating, and no ledger behind it."""
    user = make_user(name, **fields)
    with storage.editing(storage.get_or_create(ladder, [(user.pk, "")])) as (rating,):
        rating.value, rating.games, rating.wins = value, games, games // 2
        rating.played_at = timezone.now() - timedelta(days=days_ago)
    return user


def rating_of(user, ladder="ravens"):
    rating = Rating.objects.filter(user=user, ladder=ladder).first() or Rating()
    return rating.value, rating.games


def let_wait(seconds):
    Ticket.objects.update(since=F("since") - timedelta(seconds=seconds))


def assert_buckets_match_ratings():
    listed = Rating.objects.filter(section__in=storage.LISTED).values_list("ladder", "section", "value")
    buckets = RatingBucket.objects.exclude(players=0).values_list("ladder", "section", "value", "players")
    assert {bucket[:3]: bucket[3] for bucket in buckets} == Counter(listed)


def archive_last_season(seasons_ago=1):
    """Today's ranked lists become those of a season that has ended."""
    start = seasons.current().starts_on
    for _ in range(seasons_ago):
        start = (start - timedelta(days=80)).replace(day=1)
    season = Season.objects.create(starts_on=start)
    seasons.roll_over()
    return season
