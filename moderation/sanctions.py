"""What silences and bans do to an account. `moderation.actions` calls these with the user's row locked."""

import logging

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from moderation.exceptions import CannotAct
from moderation.models import Act, Ban, Notice

log = logging.getLogger(__name__)
Kind = Act.Kind


def check(act: Act, user: User) -> None:
    if user.deleted_at:
        raise CannotAct("This account has been deleted.")
    if act.kind == Kind.SILENCE and user.silenced_until and act.until and user.silenced_until > act.until:
        raise CannotAct(
            f"{user} is already silenced until {user.silenced_until:%Y-%m-%d %H:%M} UTC. "
            "To shorten that, lift it first."
        )
    if act.kind == Kind.UNSILENCE and not user.is_silenced:
        raise CannotAct(f"{user} is not silenced.")
    if act.kind == Kind.UNBAN and user.is_active:
        raise CannotAct(f"{user} is not banned.")
    if act.kind == Kind.BAN and not user.is_active and not _lengthens(act, ban_of(user)):
        raise CannotAct(f"{user} is already banned for at least as long. To shorten a ban, lift it first.")


def apply(act: Act, user: User) -> None:
    if act.kind in (Kind.SILENCE, Kind.UNSILENCE):
        user.silenced_until = act.until
        user.save(update_fields=["silenced_until"])
    elif act.kind in (Kind.BAN, Kind.UNBAN):
        _set_ban(user, act if act.kind == Kind.BAN else None)


def ban_of(user: User) -> Act | None:
    ban = Ban.objects.select_related("act").filter(act__user=user).first()
    return ban.act if ban else None


def lift_ended_bans() -> None:
    ended = Ban.objects.filter(act__until__lte=timezone.now())
    for act_id, user_id in list(ended.values_list("act", "act__user")):
        with transaction.atomic():
            user = User.objects.select_for_update(no_key=True).get(pk=user_id)
            # A moderator may have lengthened the ban since it was read.
            if ended.filter(act=act_id).exists():
                _set_ban(user, None)
                log.info("The ban of user %s has run out.", user_id)


def _lengthens(act: Act, standing: Act | None) -> bool:
    return bool(standing and standing.until and (act.until is None or act.until > standing.until))


def _set_ban(user: User, act: Act | None) -> None:
    Ban.objects.filter(act__user=user).delete()
    if act:
        # The notice of a ban that has ended stays, for a player who was away all that time.
        Notice.objects.filter(user=user, act__kind=Kind.BAN).delete()
        Ban.objects.create(act=act)
    user.is_active = act is None and not user.deleted_at
    user.save(update_fields=["is_active"])
