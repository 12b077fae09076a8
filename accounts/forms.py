"""allauth's forms, in this site's words."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.password_reset import users_to_reset
from accounts.signals import identity_changed
from accounts.spelling import MAX_LENGTH

PASSWORD_HELP = _("At least 8 characters.")
_WORDS = {
    "login": (_("Name"), ""),
    "username": (_("Name"), _("Other players will see it. Letters of any script, digits and _ - .")),
    "password": (_("Password"), ""),
    "oldpassword": (_("Current password"), ""),
    "password1": (_("Password"), PASSWORD_HELP),
    "password2": (_("Password again"), ""),
}


class OwnWords:
    fields: dict[str, Any]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = _WORDS.get(name, (field.label, ""))
            field.widget.attrs.pop("placeholder", None)
            if name in ("login", "username"):
                field.widget.attrs.update(autocapitalize="none", spellcheck="false", autofocus=True)


class LoginForm(OwnWords, allauth.LoginForm):  # type: ignore[misc]
    pass


class SignupForm(OwnWords, allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["maxlength"] = MAX_LENGTH
        email = self.fields["email"]
        email.label = _("E-mail") if email.required else _("E-mail (optional)")
        email.help_text = _("For resetting a forgotten password, and for turn reminders if you want them.")

    def save(self, request: HttpRequest) -> User:
        user: User = super().save(request)
        if user.pk == request.user.pk:
            identity_changed.send(User, user_id=user.pk)
        return user


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        self.users = users_to_reset(address)
        return address


class NewPasswordForm(OwnWords, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = _("New password")


class ChangePasswordForm(OwnWords, allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = _("New password")


class AdminLoginForm(AdminAuthenticationForm):
    """Counts against the same limits as the site's own form."""

    def clean(self) -> dict[str, Any]:
        credentials = {name: self.cleaned_data.get(name) for name in ("username", "password")}
        if all(credentials.values()):
            user = get_adapter().authenticate(self.request, **credentials)
            if user is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data
