"""Storing notices, marking them read, and keeping each inbox small."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from accounts.models import User
from games.models import Ending
from games.realtime import broadcast
from games.rules import Json
from inbox.models import Kind, Notice

MAX_NOTICES = 50
MAX_INVITATIONS = 10
"""From one player, with their withdrawals, so that nobody can push everything else out of an inbox."""
READERS_A_SECOND = 10
KEPT_FOR = timedelta(days=30)
INVITATION_KINDS = (Kind.INVITED, Kind.UNINVITED, Kind.CLOSED)
_SEAT_KINDS = (
    *(Kind.INVITED, Kind.UNINVITED, Kind.DECLINED, Kind.JOINED),
    *(Kind.STOOD_UP, Kind.UNSEATED, Kind.LEFT, Kind.RETURNED),
)
_PAUSE_KINDS = (Kind.PAUSE_ASKED, Kind.PAUSE_WITHDRAWN, Kind.PAUSE_DECLINED, Kind.PAUSED, Kind.RESUMED)


def deliver(notices: Sequence[Notice]) -> None:
    """Store unsaved notices in the caller's transaction. Bot accounts get none: they follow the sockets."""
    wanted = [notice for notice in notices if notice.user.is_active and not notice.user.is_bot]
    if not wanted:
        return
    outdated = Q(pk__in=[])
    for notice in wanted:
        # The moderators' own notice stays on every page until it is acknowledged, so this one is quiet.
        notice.read = notice.kind in (Kind.ANNULLED, Kind.REINSTATED) or notice.reason == Ending.OPERATOR
        outdated |= Q(user=notice.user_id, match=notice.match_id) & _outdated_by(notice)
    Notice.objects.filter(outdated).delete()
    _store(wanted)


def tell(
    user_ids: Collection[int],
    *,
    kind: Kind,
    reason: str,
    details: Json,
    actor_id: int | None = None,
    subject_id: int | None = None,
) -> None:
    """Deliver a notice of one of the `inbox.topics`, in place of any with the same details and subject."""
    readers = User.objects.filter(pk__in=set(user_ids) - {actor_id}, is_active=True, is_bot=False)
    told = list(readers.values_list("pk", flat=True))
    about = {"kind": kind, "details": details, "subject_id": subject_id}
    if told:
        Notice.objects.filter(user__in=told, **about).delete()
        _store([Notice(user_id=pk, reason=reason, actor_id=actor_id, **about) for pk in told])


def mark_read(user_id: int, which: Q) -> None:
    if Notice.objects.filter(which, user=user_id, read=False).update(read=True):
        announce_change([user_id])


def announce_change(user_ids: Collection[int]) -> None:
    """Each of them reads their inbox again. A crowd is asked to take its time, or it would hold up moves."""
    within = len(user_ids) // READERS_A_SECOND
    broadcast.notify(user_ids, {"type": "inbox", **({"refresh_within": within} if within else {})})


def delete_old() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _store(notices: Sequence[Notice]) -> None:
    Notice.objects.bulk_create(notices)
    user_ids = {notice.user_id for notice in notices}
    # After the commit, because two matches that trim the same inboxes could deadlock.
    transaction.on_commit(partial(_trim, user_ids), robust=True)
    announce_change(user_ids)


def _outdated_by(notice: Notice) -> Q:
    """Which earlier notices about the same match this one replaces."""
    if notice.kind in _SEAT_KINDS:
        return Q(kind__in=_SEAT_KINDS, subject=notice.subject_id)
    if notice.kind in _PAUSE_KINDS:
        return Q(kind__in=_PAUSE_KINDS)
    if notice.kind == Kind.ENDED:
        return Q(kind__in=(Kind.STARTED, *_PAUSE_KINDS))
    if notice.kind == Kind.STARTED:
        return Q(kind=Kind.JOINED)
    if notice.kind == Kind.CLOSED:
        return Q(kind=Kind.INVITED)
    if notice.kind == Kind.TICKET_REPLACED:
        return Q(kind=Kind.TICKET_REPLACED)
    return Q(pk__in=[])


def _trim(user_ids: Collection[int]) -> None:
    kept: Counter[int] = Counter()
    invitations: Counter[tuple[int, int]] = Counter()
    surplus = []
    for pk, user_id, actor_id, kind in _newest_first(list(user_ids)):
        is_invitation = kind in INVITATION_KINDS and actor_id is not None
        invitations[user_id, actor_id] += is_invitation
        if kept[user_id] >= MAX_NOTICES or (
            is_invitation and invitations[user_id, actor_id] > MAX_INVITATIONS
        ):
            surplus.append(pk)
        else:
            kept[user_id] += 1
    if surplus:
        Notice.objects.filter(pk__in=surplus).delete()


@compiled_query
def _newest_first(user_ids: list[int]) -> QuerySet[Notice, Any]:
    return Notice.objects.filter(user__in=user_ids).order_by("-id").values_list("pk", "user", "actor", "kind")
