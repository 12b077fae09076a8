"""The sign-up page."""

from typing import Any

from allauth.account import views as allauth
from django.db import IntegrityError
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import has_nickname


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def get_initial(self) -> dict[str, Any]:
        initial: dict[str, Any] = super().get_initial()
        if isinstance(user := self.request.user, User) and has_nickname(user):
            initial["username"] = user.username
        return initial

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Another request took the name after the form was validated.
            form.add_error("username", _("This name is taken."))
            return self.form_invalid(form)
