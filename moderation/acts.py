"""What a moderator can do. Each act is logged in the transaction that carries it out."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.signals import access_revoked
from games import play, store
from moderation.models import Act, Report

log = logging.getLogger(__name__)
Kind = Act.Kind


class CannotAct(Exception):
    """With a sentence for the moderator."""


def carry_out(
    *, moderator: User, kind: str, user: User, report: Report | None = None, note: str = "", days: int = 1
) -> Act:
    """Any act closes its report. `days` is the length of a silence."""
    with transaction.atomic():
        act = Act(moderator=moderator, kind=kind, user=user, report=report, note=note.strip())
        act.match_id = report.match_id if report else None
        if kind == Kind.SILENCE:
            act.until = timezone.now() + timedelta(days=days)
        _check_standing(moderator, user)
        if kind == Kind.ANNUL:
            _annul(act)
        elif kind != Kind.DISMISS:
            _change_account(act)
        act.save()
        if report:
            Report.objects.filter(pk=report.pk, closed_at=None).update(closed_at=act.created_at)
    log.info("Act %s: %s, on user %s by user %s.", act.pk, kind, user.pk, moderator.pk)
    if kind == Kind.BAN:
        access_revoked.send(User, user_id=user.pk)
        play.resign_all(user_id=user.pk)
    return act


def _check_standing(moderator: User, user: User) -> None:
    if (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise CannotAct("Only an administrator can rule on a member of staff.")


def _annul(act: Act) -> None:
    if not act.match_id:
        raise CannotAct("This report has no match to annul.")
    if store.load(act.match_id).seat_of(act.moderator_id) and not act.moderator.is_superuser:
        raise CannotAct("You cannot annul a match that you played in.")
    play.annul(match_id=act.match_id)


def _change_account(act: Act) -> None:
    user = User.objects.select_for_update(no_key=True).get(pk=act.user_id)
    if user.deleted_at:
        raise CannotAct("This account has been deleted.")
    if act.kind == Kind.WARN and not act.note:
        raise CannotAct("A warning needs a note, which the player will read.")
    if act.kind in (Kind.WARN, Kind.SILENCE):
        user.warning = f"{user.warning}\n{act.note}".strip()
    if act.kind in (Kind.SILENCE, Kind.UNSILENCE):
        user.silenced_until = act.until
    if act.kind in (Kind.BAN, Kind.UNBAN):
        if user == act.moderator:
            raise CannotAct("You cannot ban yourself.")
        if user.is_active == (act.kind == Kind.UNBAN):
            raise CannotAct(f"{user} is not banned." if user.is_active else f"{user} is already banned.")
        user.is_active = act.kind == Kind.UNBAN
    user.save(update_fields=["warning", "silenced_until", "is_active"])
