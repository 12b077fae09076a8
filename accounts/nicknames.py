"""A guest's nickname. It replaces the generated name, and is an ordinary name until it lapses."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import Limit
from accounts.models import User
from accounts.names import check_new_name, free_lapsed_nicknames
from accounts.signals import identity_changed

NICKNAMES = Limit("nicknames", 5, 3600)
ATTEMPTS = Limit("nickname_attempts", 60, 600)


def choose_nickname(*, guest: User, name: str) -> None:
    """Raises `ValidationError` if the name is refused, and `RateLimited` after too many changes."""
    if not guest.is_guest:
        raise ValidationError(_("Only guests can change their name."))
    if guest.is_silenced:
        raise ValidationError(_("You cannot change your name while a moderator has closed the chat to you."))
    ATTEMPTS.spend(guest.pk)
    name = check_new_name(name, for_guest=guest)
    if name == guest.username:
        return
    NICKNAMES.spend(guest.pk)
    try:
        with transaction.atomic():
            # The guest may have signed up or deleted their account since the request began.
            if not User.objects.select_for_update(no_key=True).filter(pk=guest.pk, is_guest=True):
                raise ValidationError(_("Only guests can change their name."))
            free_lapsed_nicknames(name, new_owner=guest)
            guest.username, guest.seen_at = name, timezone.now()
            guest.save(update_fields=["username", "seen_at"])
    except IntegrityError:
        raise ValidationError(_("This name is taken.")) from None
    identity_changed.send(User, user_id=guest.pk)
