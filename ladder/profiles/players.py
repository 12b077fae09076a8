"""Queries about one player: ratings, totals, rivals and placings in past seasons."""

from django.db.models import QuerySet

from accounts.compiled_queries import compiled_query
from accounts.models import User
from accounts.names import find_user
from games.catalogue import GAMES
from games.refusals import NotFound
from ladder.catalogue import SiteLadder, ladders_for
from ladder.models import GameTotal, Placing, Rating, Rivalry
from ladder.standings.ranking import Standing, with_ranks

RIVALS = 5


def find_player(name: str) -> User:
    user = find_user(name)
    if user is None:
        raise NotFound("There is no player called “%(name)s”.", name=name[:40])
    return user


def standings_of(user: User) -> dict[str, Standing]:
    """Return the user's standing on each ladder open to them, with the starting rating if unplayed."""
    return _standings(user, "")


def standing_of(user: User, ladder: SiteLadder) -> Standing | None:
    """Return the user's standing, or `None` if the ladder is not open to them."""
    if user.is_guest or user.is_bot != ladder.for_bots:
        return None
    stored = [rating for rating in _ratings(user) if rating.ladder == ladder.name]
    return with_ranks(stored or [Rating(ladder=ladder.name, user=user)])[0]


def standings_of_house_bot(level: str) -> dict[str, Standing]:
    return _standings(None, level)


def totals_of(user: User) -> list[GameTotal]:
    return [total for total in _totals(user.pk) if total.game in GAMES]


def rivals_of(user: User) -> list[Rivalry]:
    return [rivalry for rivalry in _most_played(user.pk) if rivalry.rival.is_active][:RIVALS]


def rivalry_between(user: User, rival_id: int) -> Rivalry | None:
    return next(iter(_rivalry(user.pk, rival_id)), None)


def placings_of(user: User) -> list[Placing]:
    return _placings(user.pk)


def _standings(user: User | None, level: str) -> dict[str, Standing]:
    ladders = ladders_for(bots=user is None or user.is_bot)
    names = [ladder.name for ladder in ladders if user or level in ladder.game.levels]
    stored = _ratings(user) if user else Rating.objects.filter(user=None, level=level, ladder__in=names)
    known = {rating.ladder: rating for rating in stored}
    standings = with_ranks([known.get(name) or Rating(ladder=name, user=user, level=level) for name in names])
    return dict(zip(names, standings, strict=True))


def _ratings(user: User) -> list[Rating]:
    ratings = _rating_rows(user.pk)
    for rating in ratings:
        rating.user = user
    return ratings


@compiled_query
def _rating_rows(user_id: int) -> QuerySet[Rating]:
    return Rating.objects.filter(user=user_id)


@compiled_query
def _totals(user_id: int) -> QuerySet[GameTotal]:
    return GameTotal.objects.filter(user=user_id, played__gt=0).order_by("-played", "game")


@compiled_query
def _most_played(user_id: int) -> QuerySet[Rivalry]:
    rivalries = Rivalry.objects.filter(user=user_id, played__gt=0).order_by("-played").select_related("rival")
    return rivalries.only("played", "ahead", "behind", "rival__username", "rival__is_active")[: 2 * RIVALS]


@compiled_query
def _rivalry(user_id: int, rival_id: int) -> QuerySet[Rivalry]:
    return Rivalry.objects.filter(user=user_id, rival=rival_id, played__gt=0)


@compiled_query
def _placings(user_id: int) -> QuerySet[Placing]:
    theirs = Placing.objects.filter(rating__user=user_id).select_related("season")
    return theirs.order_by("-season__starts_on", "rank", "ladder")
