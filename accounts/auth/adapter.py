"""Adapts allauth to this site's names, guests and mail."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy

from accounts.auth import invitations
from accounts.mail.sending import deliver, site_link, write_mail
from accounts.models import User
from accounts.names import check_new_name, free_lapsed_nicknames
from accounts.signals import access_revoked, guest_left
from accounts.spelling import typed_name_key

CLOSED_ACCOUNT = "closed_account"
"""The session key for the id of a banned user who has just tried to log in."""

# The top bar already shows who is logged in.
_HIDDEN_MESSAGES = ("account/messages/logged_in.txt", "account/messages/logged_out.txt")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": gettext_lazy("The name or the password is wrong."),
        "too_many_login_attempts": gettext_lazy("Too many failed attempts. Try again in a few minutes."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        user = getattr(self.request, "user", None)
        return check_new_name(username, for_guest=user if isinstance(user, User) and user.is_guest else None)

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up stays the same user, and so keeps their games."""
        guest = User.objects.filter(pk=request.user.pk or 0, is_guest=True).first()
        user = guest or User()
        user.is_guest, user.date_joined = False, timezone.now()
        return user

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hash the password before the transaction: on SQLite, it blocks every move on the site.
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            free_lapsed_nicknames(user.username, new_owner=user)
            user.save()
            if invitation := form.cleaned_data.get("invitation"):
                invitations.use(invitation=invitation, user=user)
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        guest_id, was_guest = request.user.pk, getattr(request.user, "is_guest", False)
        super().login(request, user)
        if guest_id not in (None, user.pk):
            access_revoked.send(User, user_id=guest_id)
            if was_guest:
                guest_left.send(User, guest_id=guest_id, account=user)

    def get_login_stages(self) -> list[str]:
        return ["accounts.mail.confirmation.ConfirmedAddressStage"]

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        # Saving all fields would undo a ban or a deletion that came while the password was hashed.
        user.save(update_fields=["password"])

    def respond_user_inactive(self, request: HttpRequest, user: User) -> Any:
        # The password was right, so the next page may tell this visitor why the account is closed.
        request.session[CLOSED_ACCOUNT] = user.pk
        return super().respond_user_inactive(request, user)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def get_client_ip(self, request: HttpRequest) -> str:
        return str(request.META.get("REMOTE_ADDR", ""))

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # Count failed log-ins by name, however it is typed and whatever the Host header says.
        return typed_name_key(credentials.get("username") or credentials.get("email") or "")

    def get_reset_password_from_key_url(self, key: str) -> str:
        user_id, token = key.split("-", 1)
        return site_link(reverse("account_reset_password_from_key", args=[user_id, token]))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return site_link(reverse("account_confirm_email", args=[emailconfirmation.key]))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> bool:
        """Send a mail in the user's language, and return whether the mail server accepted it."""
        language = getattr(context.get("user"), "language", "") or translation.get_language()
        with translation.override(language):
            return deliver(write_mail(template_prefix, email, context))

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template not in _HIDDEN_MESSAGES:
            super().add_message(request, level, message_template, *args, **kwargs)
