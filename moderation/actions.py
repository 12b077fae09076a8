"""A moderator's actions, each logged as an `Act`.

`perform` checks an act, applies it, logs it and notifies the players, all in one transaction.
"""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.auth.administrators import is_last_administrator
from accounts.models import User
from accounts.signals import access_revoked
from games.matches import actions as match_actions
from games.matches import store
from games.matches.draft import Draft
from games.models import Match
from ladder.matchmaking import queue
from ladder.models import Lapse, Ticket
from moderation import conflict_of_interest, descriptions, evidence, notices, sanctions
from moderation.exceptions import CannotAct
from moderation.models import EDIT_KINDS, EXPLAINED_KINDS, MATCH_KINDS, SANCTION_KINDS, Act, Report

log = logging.getLogger(__name__)
Kind = Act.Kind

MAX_NOTE = 1000
REPEAT_WINDOW = timedelta(minutes=10)
_OPPOSITES = ({Kind.SILENCE, Kind.UNSILENCE}, {Kind.BAN, Kind.UNBAN}, {Kind.ANNUL, Kind.REINSTATE})
"""Pairs of kinds that undo each other. Repeating an act after either of its pair is not a duplicate."""
_MATCH_EDITS: dict[str, Callable[[Draft], None]] = {
    Kind.ABORT: match_actions.abort_edit,
    Kind.ANNUL: match_actions.annul_edit,
    Kind.REINSTATE: match_actions.reinstate_edit,
}


def build_act(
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
    """Return an unsaved act. Without `days`, a silence lasts a day and a ban has no end."""
    act = Act(moderator=moderator, kind=kind, user=user, match=match, report=report, changed=changed)
    act.note, act.note_is_for_player = note.strip(), kind in EXPLAINED_KINDS
    if report:
        act.user, act.match_id = report.accused, report.match_id
        if kind == Kind.RESET and report.described:
            act.changed = f"{report.about} {report.described.id}"
    if kind == Kind.SILENCE or (kind == Kind.BAN and days):
        act.until = act.created_at + timedelta(days=days or 1)
    return act


def check(act: Act) -> None:
    """Raise `CannotAct` if the act would be refused now. Its note is not checked."""
    user, report = act.user, act.report
    if user and (user.is_staff or user.is_superuser) and not act.moderator.is_superuser:
        raise CannotAct("Only an administrator can rule on a member of staff.")
    if user and act.kind == Kind.BAN and is_last_administrator(user):
        raise CannotAct(f"{user} is the last administrator.")
    act.own_cause = conflict_of_interest.check(act)
    if act.kind in MATCH_KINDS:
        if not act.match_id:
            raise CannotAct(f"There is no match to {act.kind}.")
        if report and not evidence.concerns_its_match(report):
            raise CannotAct(f"{user} had no part in this match. Rule on it from the list of matches.")
        # Try the edit on a draft that is not stored, so that a refusal comes before the confirmation page.
        _MATCH_EDITS[act.kind](Draft(store.load(act.match_id)))
    elif act.kind == Kind.RESET:
        descriptions.check_reset(report)
    elif user is None:
        raise CannotAct("This act needs a player.")
    elif act.kind in SANCTION_KINDS:
        sanctions.check(act, user)
    elif act.kind == Kind.DISMISS and not _waiting_report(act).exists():
        raise CannotAct("There is no waiting report to dismiss.")


def perform(act: Act) -> Act:
    """Carry out an act from `build_act`, and close its report if it has one.

    If the same act has just been done, nothing happens and the earlier one is returned. A rename or an edit
    is only checked, logged and announced here: the caller saves the user, in the same transaction.
    """
    if not act.note:
        raise CannotAct("Every act needs a reason.")
    with transaction.atomic():
        _lock_subject(act)
        if first := _recent_duplicate(act):
            return first
        check(act)
        act.save()
        _apply(act)
        _waiting_report(act).update(closed_at=act.created_at)
        notices.notify_players(act)
    subject = f"user {act.user_id}, match {act.match_id}"
    log.info("Act %s: %s, on %s, by user %s.", act.pk, act.kind, subject, act.moderator_id)
    if act.kind == Kind.BAN and act.user_id:
        access_revoked.send(User, user_id=act.user_id)
        match_actions.resign_all(user_id=act.user_id)
    return act


def _waiting_report(act: Act) -> QuerySet[Report]:
    return Report.objects.filter(pk=act.report_id or 0, closed_at=None)


def _lock_subject(act: Act) -> None:
    """Lock what the act changes, so that a concurrent request waits and then sees this act."""
    if act.kind in MATCH_KINDS:
        Match.objects.select_for_update(no_key=True).filter(pk=act.match_id).exists()
    elif act.user and act.kind not in (Kind.FORGIVE, Kind.TAKE_OUT):
        if act.kind == Kind.BAN:
            is_last_administrator(act.user)  # Administrators must be locked before any other user.
        act.user = User.objects.select_for_update(no_key=True).get(pk=act.user.pk)
        if act.kind == Kind.RESET and act.report:
            descriptions.lock(act.report)


def _recent_duplicate(act: Act) -> Act | None:
    if act.kind in (*EDIT_KINDS, Kind.FORGIVE, Kind.TAKE_OUT):
        return None  # Repeating one of these is either a new change, or is refused by `_apply`.
    if act.kind == Kind.RESET and (described := act.described) and not descriptions.is_neutral(described):
        return None  # The text may have been put back since.
    subject = {"match": act.match_id} if act.kind in MATCH_KINDS else {"user": act.user_id}
    recent = Act.objects.filter(**subject, created_at__gt=timezone.now() - REPEAT_WINDOW)
    same = ("moderator_id", "kind", "report_id", "note", "length")
    for earlier in recent.order_by("-id"):
        if all(getattr(earlier, name) == getattr(act, name) for name in same):
            return earlier
        if any({earlier.kind, act.kind} <= kinds for kinds in _OPPOSITES):
            break
    return None


def _apply(act: Act) -> None:
    if act.match_id and act.kind in MATCH_KINDS:
        store.change(act.match_id, _MATCH_EDITS[act.kind])
    elif act.user and act.kind in SANCTION_KINDS:
        sanctions.apply(act, act.user)
    elif act.kind == Kind.RESET and act.report and (described := act.described):
        evidence.keep(act.report)  # The text may have changed since it was reported.
        descriptions.reset(described)
    elif act.kind == Kind.FORGIVE:
        if not Lapse.objects.filter(user=act.user, match=act.match_id, forgiven=False).update(forgiven=True):
            raise CannotAct("This lapse has already been forgiven.")
    elif act.kind == Kind.TAKE_OUT:
        waiting = Ticket.objects.filter(user=act.user, match=None)
        if not waiting.select_for_update().exists():
            raise CannotAct(f"{act.user} is no longer in the queue.")
        queue.drop(waiting, reason="operator")
