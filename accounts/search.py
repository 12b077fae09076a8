"""The search for players by the beginning of their name."""

from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.limits import Limit, address_of
from accounts.models import Relation, User
from accounts.relations import kept_apart_from
from accounts.spelling import typed_name_key

MAX_RESULTS = 20
SEARCHES = Limit("searches", 120, 60)


def names_beginning_with(key: str) -> QuerySet[User]:
    # The two databases need different queries to search an index by prefix.
    if connection.vendor == "sqlite":
        return User.objects.filter(name_key__gte=key, name_key__lt=key + "\U0010ffff")
    return User.objects.filter(name_key__startswith=key)


def search_players(request: HttpRequest, text: str) -> list[tuple[User, bool]]:
    """List players, each with whether the caller follows them. Raises `RateLimited`.

    The exact name comes first, then followed players, then the rest by name. An empty text finds only
    followed players.
    """
    viewer_id = request.user.pk
    SEARCHES.spend(viewer_id or address_of(request))
    key = typed_name_key(text)
    if not key.isprintable():
        return []
    found = names_beginning_with(key).filter(is_active=True).exclude(pk__in=kept_apart_from(viewer_id))
    found = found.order_by("name_key")
    follows = Relation.objects.filter(user=viewer_id or 0, kind=Relation.Kind.FOLLOW).values("other")
    followed = list(found.filter(pk__in=follows)[:MAX_RESULTS])
    if not key.startswith("guest-"):
        found = found.exclude(is_guest=True, name_key__startswith="guest-")
    others = [user for user in found[:MAX_RESULTS] if user not in followed] if key else []
    ordered = sorted([*followed, *others], key=lambda user: user.name_key != key)
    return [(user, user in followed) for user in ordered[:MAX_RESULTS]]
