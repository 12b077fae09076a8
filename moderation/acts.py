"""The one path of every act: it is checked, carried out, logged and told in one transaction."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.auth.administrators import is_last_administrator
from accounts.models import User
from accounts.signals import access_revoked
from games.matches import actions, store
from games.matches.draft import Draft
from games.models import Match
from ladder.matchmaking import queue
from ladder.models import Lapse, Ticket
from moderation import evidence, notices, own_cause, sanctions
from moderation.models import EDIT_KINDS, EXPLAINED_KINDS, MATCH_KINDS, SANCTION_KINDS, Act, Report
from moderation.refusals import CannotAct

log = logging.getLogger(__name__)
Kind = Act.Kind

MAX_NOTE = 1000
REPEAT_WINDOW = timedelta(minutes=10)
_OVERRULING = ({Kind.SILENCE, Kind.UNSILENCE}, {Kind.BAN, Kind.UNBAN}, {Kind.ANNUL, Kind.REINSTATE})
"""Within each of these, a later act replaces an earlier one, which is then new if it is asked for again."""
_MATCH_EDITS: dict[str, Callable[[Draft], None]] = {
    Kind.ABORT: actions.abort_edit,
    Kind.ANNUL: actions.annul_edit,
    Kind.REINSTATE: actions.reinstate_edit,
}


def propose(
    *,
    moderator: User,
    kind: str,
    user: User | None = None,
    match: Match | None = None,
    report: Report | None = None,
    note: str = "",
    days: int | None = None,
    changed: str = "",
) -> Act:
    """An act that has not happened yet. Without `days`, a silence lasts a day and a ban has no end."""
    act = Act(moderator=moderator, kind=kind, user=user, match=match, report=report, changed=changed)
    act.note, act.note_is_for_player = note.strip(), kind in EXPLAINED_KINDS
    if report:
        act.user, act.match_id = report.accused, report.match_id
    if kind == Kind.SILENCE or (kind == Kind.BAN and days):
        act.until = act.created_at + timedelta(days=days or 1)
    return act


def check(act: Act) -> None:
    """Raise `CannotAct` if the act would be refused now, whatever its reason."""
    user, report = act.user, act.report
    if user and (user.is_staff or user.is_superuser) and not act.moderator.is_superuser:
        raise CannotAct("Only an administrator can rule on a member of staff.")
    if user and act.kind == Kind.BAN and is_last_administrator(user):
        raise CannotAct(f"{user} is the last administrator.")
    act.own_cause = own_cause.check(act)
    if act.kind in MATCH_KINDS:
        if not act.match_id:
            raise CannotAct(f"There is no match to {act.kind}.")
        if report and not evidence.concerns_its_match(report):
            raise CannotAct(f"{user} had no part in this match. Rule on it from the list of matches.")
        # Tried without storing it, so that a refusal comes before the confirmation.
        _MATCH_EDITS[act.kind](Draft(store.load(act.match_id)))
    elif user is None:
        raise CannotAct("This act needs a player.")
    elif act.kind in SANCTION_KINDS:
        sanctions.check(act, user)
    elif act.kind == Kind.DISMISS and not _waiting_report(act).exists():
        raise CannotAct("There is no waiting report to dismiss.")


def carry_out(
    *,
    moderator: User,
    kind: str,
    user: User | None = None,
    match: Match | None = None,
    report: Report | None = None,
    note: str = "",
    days: int | None = None,
    changed: str = "",
) -> Act:
    """Any act closes its report. The same act asked for twice happens once, and gives the first.

    A rename or an edit is only checked, logged and told here: the caller saves it, in the same transaction.
    """
    act = propose(
        moderator=moderator,
        kind=kind,
        user=user,
        match=match,
        report=report,
        note=note,
        days=days,
        changed=changed,
    )
    if not act.note:
        raise CannotAct("Every act needs a reason.")
    with transaction.atomic():
        _lock_subject(act)
        if first := _just_done(act):
            return first
        check(act)
        act.save()
        _apply(act)
        _waiting_report(act).update(closed_at=act.created_at)
        notices.tell(act)
    log.info(
        "Act %s: %s, on user %s, match %s, by user %s.", act.pk, kind, act.user_id, act.match_id, moderator.pk
    )
    if kind == Kind.BAN and act.user_id:
        access_revoked.send(User, user_id=act.user_id)
        actions.resign_all(user_id=act.user_id)
    return act


def _waiting_report(act: Act) -> QuerySet[Report]:
    return Report.objects.filter(pk=act.report_id or 0, closed_at=None)


def _lock_subject(act: Act) -> None:
    """Two requests about one subject take turns, and the second sees what the first did."""
    if act.kind in MATCH_KINDS:
        Match.objects.select_for_update(no_key=True).filter(pk=act.match_id).exists()
    elif act.user and act.kind not in (Kind.FORGIVE, Kind.TAKE_OUT):
        if act.kind == Kind.BAN:
            is_last_administrator(act.user)  # This locks the administrators, who come before any other user.
        act.user = User.objects.select_for_update(no_key=True).get(pk=act.user.pk)


def _just_done(act: Act) -> Act | None:
    if act.kind in (*EDIT_KINDS, Kind.FORGIVE, Kind.TAKE_OUT):
        return None  # Their second time either changes something anew, or finds nothing to change.
    subject = {"match": act.match_id} if act.kind in MATCH_KINDS else {"user": act.user_id}
    recent = Act.objects.filter(**subject, created_at__gt=timezone.now() - REPEAT_WINDOW)
    same = ("moderator_id", "kind", "report_id", "note", "length")
    for earlier in recent.order_by("-id"):
        if all(getattr(earlier, name) == getattr(act, name) for name in same):
            return earlier
        if any({earlier.kind, act.kind} <= kinds for kinds in _OVERRULING):
            break
    return None


def _apply(act: Act) -> None:
    if act.match_id and act.kind in MATCH_KINDS:
        store.change(act.match_id, _MATCH_EDITS[act.kind])
    elif act.user and act.kind in SANCTION_KINDS:
        sanctions.apply(act, act.user)
    elif act.kind == Kind.FORGIVE:
        if not Lapse.objects.filter(user=act.user, match=act.match_id, forgiven=False).update(forgiven=True):
            raise CannotAct("This lapse has already been forgiven.")
    elif act.kind == Kind.TAKE_OUT:
        waiting = Ticket.objects.filter(user=act.user, match=None)
        if not waiting.select_for_update().exists():
            raise CannotAct(f"{act.user} is no longer in the queue.")
        queue.drop(waiting)
