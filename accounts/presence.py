"""Who is online: users who have a socket open or have just used the API."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Relation, User
from accounts.relations import kept_apart_from

REFRESH = timedelta(seconds=10)
ONLINE_FOR = timedelta(seconds=30)
SHOWN = 50


def online_since() -> datetime:
    return timezone.now() - ONLINE_FOR


def is_online(user: User) -> bool:
    return bool(user.is_active and user.seen_at and user.seen_at >= online_since())


def online_users() -> QuerySet[User]:
    return User.objects.filter(seen_at__gte=online_since(), is_active=True)


def online_for(viewer_id: int | None) -> list[tuple[User, bool]]:
    """List other online users, each with whether the viewer follows them. Followed users come first."""
    theirs = Relation.objects.filter(user=viewer_id or 0, other=OuterRef("pk"))
    users = (
        online_users()
        .exclude(pk__in=[viewer_id or 0, *kept_apart_from(viewer_id)])
        .annotate(followed=Exists(theirs.filter(kind=Relation.Kind.FOLLOW)))
        .order_by("-followed", "is_guest", "name_key")
    )
    return [(user, user.followed) for user in users[:SHOWN]]


def mark_seen(user_ids: Collection[int]) -> None:
    User.objects.filter(pk__in=user_ids).update(seen_at=timezone.now())


def touch(*users: User) -> None:
    """Record that the users are online, unless that was recorded within `REFRESH`."""
    now = timezone.now()
    # A time in the future is from before the wall clock was set back.
    due = [user for user in users if user.seen_at is None or not now - REFRESH <= user.seen_at <= now]
    if due:
        mark_seen([user.pk for user in due])
    for user in due:
        user.seen_at = now
