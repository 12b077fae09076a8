"""Who gets a password reset link, and when a link stops working."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.tokens import PasswordResetTokenGenerator

from accounts.models import User


def users_to_reset(address: str) -> list[User]:
    """Only a confirmed address counts: an unconfirmed one may be a stranger's, typed by mistake."""
    confirmed = EmailAddress.objects.filter(email=address, verified=True)
    return list(User.objects.filter(pk__in=confirmed.values("user"), is_active=True, is_guest=False))


class ResetTokenGenerator(PasswordResetTokenGenerator):
    """Django invalidates a link on a new password or a log-in. This adds a ban and a changed address."""

    # Links in mail that has already been sent depend on this salt.
    key_salt = "accounts.password_reset"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        # Including the rows' ids keeps a link invalid if its address is removed and later added again.
        confirmed = EmailAddress.objects.filter(user=user, verified=True).order_by("pk")
        addresses = list(confirmed.values_list("pk", "email"))
        return f"{super()._make_hash_value(user, timestamp)}{user.is_active}{addresses}"
