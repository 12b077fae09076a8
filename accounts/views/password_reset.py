"""The pages that reset a forgotten password."""

from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter

from accounts.mail.limits import MailLimit


class PasswordResetView(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        response = super().form_valid(form)
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            return MailLimit(self.request, "reset_password", key=form.cleaned_data["email"]).refusal()
        return response


class PasswordResetFromKeyView(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    def logout(self) -> None:
        """Do nothing. allauth logs out whoever opens another user's link, which would cost a guest their
        matches.
        """

    def form_valid(self, form: Any) -> Any:
        # allauth clears the failed log-ins counted by address, but this site counts them by name.
        get_adapter()._delete_login_attempts_cached_email(self.request, username=self.reset_user.username)
        return super().form_valid(form)
