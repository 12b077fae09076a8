"""Notices, which tell players about the acts that concern them."""

from collections.abc import Iterable

from django.db.models import QuerySet

from accounts.compiled_queries import compiled_query
from accounts.models import User
from games.models import Seat
from games.realtime import broadcast
from moderation.descriptions import responsible_for
from moderation.models import MATCH_KINDS, Act, Notice

Kind = Act.Kind
_NOTIFIED_KINDS = (
    Kind.WARN,
    Kind.SILENCE,
    Kind.UNSILENCE,
    Kind.BAN,
    Kind.FORGIVE,
    Kind.TAKE_OUT,
    Kind.RENAME,
)


def notify_players(act: Act) -> None:
    """Create the act's notices, and delete unread ones that it makes untrue."""
    if act.kind in MATCH_KINDS:
        seats = Seat.objects.filter(match=act.match_id, user__isnull=False, user__deleted_at=None)
        user_ids = list(seats.values_list("user", flat=True))
        Notice.objects.filter(user__in=user_ids, act__match=act.match_id, act__kind__in=MATCH_KINDS).delete()
    elif act.kind == Kind.RESET and act.described:
        concerned = User.objects.filter(
            pk__in={act.user_id, *responsible_for(act.described)}, deleted_at=None
        )
        user_ids = list(concerned.values_list("pk", flat=True))
    elif act.user and not act.user.deleted_at and act.kind in _NOTIFIED_KINDS:
        user_ids = [act.user.pk]
        if act.kind == Kind.SILENCE:
            Notice.objects.filter(user=act.user, act__kind=Kind.UNSILENCE).delete()
    else:
        return
    Notice.objects.bulk_create(Notice(user_id=user_id, act=act) for user_id in user_ids)
    _refresh_pages(user_ids)


def unread_by(user: User) -> list[Notice]:
    return _notices_of(user.pk)


@compiled_query
def _notices_of(user_id: int) -> QuerySet[Notice]:
    # Every page asks, and there is seldom any, so the first query has no join.
    return Notice.objects.filter(user=user_id).prefetch_related("act", "user").order_by("id")


def acknowledge(*, user: User, notice_ids: Iterable[int]) -> None:
    Notice.objects.filter(user=user, pk__in=notice_ids).delete()
    _refresh_pages([user.pk])


def _refresh_pages(user_ids: Iterable[int]) -> None:
    broadcast.notify(user_ids, {"type": "moderation"})
