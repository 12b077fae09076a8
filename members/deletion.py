"""Deleting an account. Its row stays, with nothing personal in it, so that opponents keep their records."""

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.administrators import is_last_administrator
from accounts.models import Relation, User
from accounts.names import numbered_name
from accounts.signals import access_revoked, identity_changed
from games.matches.actions import resign_all


def delete_account(*, user_id: int) -> None:
    """Raises `ValidationError` for the site's last administrator."""
    with transaction.atomic():
        if is_last_administrator(User(pk=user_id)):
            raise ValidationError(_("You are this site's only administrator. Make somebody else one first."))
        stored = User.objects.select_for_update().get(pk=user_id)
        if stored.deleted_at:
            return
        # Made afresh, so that a field added later is emptied too.
        user = User(pk=user_id, username=numbered_name("Deleted"), is_active=False, deleted_at=timezone.now())
        user.is_bot = stored.is_bot
        user.set_unusable_password()
        user.save()
        user.groups.clear()
        user.user_permissions.clear()
        user.tokens.all().delete()
        user.chat_messages.all().delete()
        user.reports_made.update(details="")
        EmailAddress.objects.filter(user=user).delete()
        Relation.objects.filter(Q(user=user) | Q(other=user)).delete()
        in_admin = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
        in_admin.filter(object_id=str(user_id)).update(object_repr=user.username)
    access_revoked.send(User, user_id=user_id)
    identity_changed.send(User, user_id=user_id)
    resign_all(user_id=user_id)
