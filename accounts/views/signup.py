"""The sign-up page."""

from typing import Any

from allauth.account import views as allauth
from django.db import IntegrityError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import site_settings
from accounts.auth.invitation_codes import PARAMETER, grouped
from accounts.auth.invitations import InvitationRefused, find_valid
from accounts.models import User
from accounts.names import has_nickname

INVITATION_CODE = "invitation_code"
"""The session key for the code of a link, so that its visitor can look around before signing up."""


class SignupView(allauth.SignupView):  # type: ignore[misc]
    code = refusal = next_page = ""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        typed = request.GET.get(PARAMETER) or request.session.get(INVITATION_CODE)
        if typed and site_settings.read().invitation_only:
            try:
                self.code = request.session[INVITATION_CODE] = grouped(find_valid(request, typed).code)
            except InvitationRefused as refusal:
                self.refusal = refusal.messages[0]
        return super().get(request, *args, **kwargs)

    def get_initial(self) -> dict[str, Any]:
        initial: dict[str, Any] = {**super().get_initial(), "invitation": self.code}
        if isinstance(user := self.request.user, User) and has_nickname(user):
            initial["username"] = user.username
        return initial

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "is_invited": bool(self.code), "refusal": self.refusal}

    def get_default_success_url(self) -> Any:
        return self.next_page or super().get_default_success_url()

    def form_valid(self, form: Any) -> Any:
        if invitation := form.cleaned_data.get("invitation"):
            self.next_page = invitation.next_page
        # Another request can take the name, or the invitation's last use, after the form was validated.
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", _("This name is taken."))
        except InvitationRefused as refusal:
            form.add_error("invitation", refusal)
        return self.form_invalid(form)
