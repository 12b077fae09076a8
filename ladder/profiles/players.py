"""Queries about one player: ratings, totals, rivals and placings in past seasons."""

from django.db.models import QuerySet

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
    return with_ranks(
        [user.ratings.filter(ladder=ladder.name).first() or Rating(ladder=ladder.name, user=user)]
    )[0]


def standings_of_house_bot(level: str) -> dict[str, Standing]:
    return _standings(None, level)


def totals_of(user: User) -> list[GameTotal]:
    return list(user.game_totals.filter(game__in=GAMES, played__gt=0).order_by("-played", "game"))


def rivals_of(user: User) -> list[Rivalry]:
    most_played = user.rivalries.filter(played__gt=0).order_by("-played").select_related("rival")
    most_played = most_played.only("user", "played", "ahead", "behind", "rival__username", "rival__is_active")
    return [rivalry for rivalry in most_played[: 2 * RIVALS] if rivalry.rival.is_active][:RIVALS]


def placings_of(user: User) -> QuerySet[Placing]:
    theirs = Placing.objects.filter(rating__user=user).select_related("season")
    return theirs.order_by("-season__starts_on", "rank", "ladder")


def _standings(user: User | None, level: str) -> dict[str, Standing]:
    names = [ladder.name for ladder in ladders_for(bots=user is None or user.is_bot)]
    stored = user.ratings.all() if user else Rating.objects.filter(user=None, level=level, ladder__in=names)
    known = {rating.ladder: rating for rating in stored}
    standings = with_ranks([known.get(name) or Rating(ladder=name, user=user, level=level) for name in names])
    return dict(zip(names, standings, strict=True))
