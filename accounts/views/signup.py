"""The sign-up page."""

from typing import Any

from allauth.account import views as allauth
from django.db import IntegrityError
from django.utils.translation import gettext as _


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Another request took the name after the form was validated.
            form.add_error("username", _("This name is taken."))
            return self.form_invalid(form)
