"""The pages that reset a forgotten password."""

from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter

from accounts.mail.limits import MailLimit


class AskForLinkView(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        response = super().form_valid(form)
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            return MailLimit(self.request, "reset_password", key=form.cleaned_data["email"]).refusal()
        return response


class ChoosePasswordView(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    def logout(self) -> None:
        """allauth logs out whoever opens another's link. A guest would lose their games by that."""

    def form_valid(self, form: Any) -> Any:
        # allauth forgets the failed log-ins of the user's addresses, but here they are counted by name.
        get_adapter()._delete_login_attempts_cached_email(self.request, username=self.reset_user.username)
        return super().form_valid(form)
