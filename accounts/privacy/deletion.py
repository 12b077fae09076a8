"""Deleting accounts and idle guests."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.auth.administrators import is_last_administrator
from accounts.models import User
from accounts.names import numbered_name
from accounts.privacy.registry import registered
from accounts.signals import access_revoked, identity_changed

IDLE_GUESTS_STAY = timedelta(days=7)
BATCH = 500


def delete_account(*, user_id: int) -> None:
    """Erase a user's personal data. An anonymous row stays, so that opponents keep their records.

    Raises `ValidationError` for the site's last administrator.
    """
    with transaction.atomic():
        if is_last_administrator(User(pk=user_id)):
            raise ValidationError(_("You are this site's only administrator. Make somebody else one first."))
        stored = User.objects.select_for_update().get(pk=user_id)
        if stored.deleted_at:
            return
        # Saving a new instance resets every field, including any that are added later.
        user = User(pk=user_id, username=numbered_name("Deleted"), is_active=False, deleted_at=timezone.now())
        user.is_bot = stored.is_bot
        user.set_unusable_password()
        user.save()
        for app in registered():
            app.erase(user)
    access_revoked.send(User, user_id=user_id)
    identity_changed.send(User, user_id=user_id)
    for app in registered():
        app.after_deletion(user)


def delete_idle_guests() -> None:
    """Delete the rows of guests who have been away for a week, unless some app still needs them."""
    long_ago = timezone.now() - IDLE_GUESTS_STAY
    unneeded = [~app.keeps_guest(OuterRef("pk")) for app in registered()]
    idle = User.objects.filter(*unneeded, is_guest=True, date_joined__lt=long_ago)
    idle = idle.exclude(seen_at__gte=long_ago)
    while batch := list(idle.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            idle.filter(pk__in=batch).delete()
