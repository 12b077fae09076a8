"""What `accounts`, allauth and Django's admin store about a user."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q

from accounts.models import Invitation, InvitationUse, Relation, Token, User
from accounts.privacy.registry import UserData, register
from accounts.relations import lists_of

_ACCOUNT_FIELDS = (
    *("email", "kind", "date_joined", "last_login", "seen_at", "language", "browser_language"),
    *("turn_mail", "reminded_at", "silenced_until"),
)


@register
class AccountsData(UserData):
    exported = erased = (EmailAddress, InvitationUse, Relation, Token)
    not_exported = {LogEntry: "It records what staff did in the admin, mostly to other users."}
    kept = {LogEntry: "It is the admin's audit log. The user's name is replaced in it."}

    def export_account_fields(self, user: User) -> dict[str, Any]:
        return {"name": user.username, **{field: getattr(user, field) for field in _ACCOUNT_FIELDS}}

    def export(self, user: User) -> dict[str, Any]:
        return {
            "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary")),
            "tokens": list(user.tokens.order_by("id").values("label", "created_at", "used_at")),
            "invitations_used": list(InvitationUse.objects.filter(user=user).values("invitation", "used_at")),
            **{title: [other.username for other in users] for title, users in lists_of(user).items()},
        }

    def erase(self, user: User) -> None:
        user.groups.clear()
        user.user_permissions.clear()
        user.tokens.all().delete()
        EmailAddress.objects.filter(user=user).delete()
        Relation.objects.filter(Q(user=user) | Q(other=user)).delete()
        # The note on an invitation for one person is likely to name them.
        Invitation.objects.filter(sign_ups__user=user, max_uses=1).update(note="")
        InvitationUse.objects.filter(user=user).delete()
        about_users = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
        about_users.filter(object_id=str(user.pk)).update(object_repr=user.username)
