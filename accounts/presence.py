"""Who is online: whoever has a socket open or has just used the API."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import User

REFRESH = timedelta(seconds=10)
ONLINE_FOR = timedelta(seconds=30)


def online_since() -> datetime:
    return timezone.now() - ONLINE_FOR


def mark_seen(user_ids: Collection[int]) -> None:
    User.objects.filter(pk__in=user_ids).update(seen_at=timezone.now())


def touch(user: User) -> None:
    if user.seen_at is None or user.seen_at < timezone.now() - REFRESH:
        mark_seen([user.pk])
