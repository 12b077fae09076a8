"""The forms of the account pages. Most are allauth's, with this site's labels."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.fields import EmailField
from allauth.core import context as current
from django import forms
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from accounts import site_settings
from accounts.auth import invitations
from accounts.auth.password_reset import users_to_reset
from accounts.auth.tokens import revoke_all_tokens
from accounts.mail.addresses import addresses_of, remove_unconfirmed_addresses
from accounts.models import Invitation, User
from accounts.signals import identity_changed
from accounts.spelling import MAX_LENGTH

MAX_ADDRESS_LENGTH = 254
PASSWORD_HELP = _("At least 8 characters.")
_LABELS = {
    "login": (_("Name"), ""),
    "username": (_("Name"), _("Other players will see it. Letters of any script, digits and _ - .")),
    "password": (_("Password"), ""),
    "oldpassword": (_("Current password"), ""),
    "password1": (_("Password"), PASSWORD_HELP),
    "password2": (_("Password again"), ""),
}


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the data to bind a form to. Unlike `request.POST or None`, this binds an empty POST too."""
    return request.POST if request.method == "POST" else None


class SiteLabelsMixin:
    fields: dict[str, Any]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = _LABELS.get(name, (field.label, ""))
            field.widget.attrs.pop("placeholder", None)
            if name in ("login", "username"):
                field.widget.attrs.update(autocapitalize="none", spellcheck="false", autofocus=True)


class LoginForm(SiteLabelsMixin, allauth.LoginForm):  # type: ignore[misc]
    pass


class SignupForm(SiteLabelsMixin, allauth.SignupForm):  # type: ignore[misc]
    field_order = ["invitation", "username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["maxlength"] = MAX_LENGTH
        email = self.fields["email"]
        email.label = _("E-mail") if email.required else _("E-mail (optional)")
        email.validators.append(MaxLengthValidator(MAX_ADDRESS_LENGTH))
        email.help_text = _("For resetting a forgotten password, and for turn reminders if you want them.")
        if site_settings.read().invitation_only:
            self._ask_for_invitation()

    def _ask_for_invitation(self) -> None:
        is_known = bool(self.initial.get("invitation"))
        self.fields["username"].widget.attrs["autofocus"] = is_known
        attrs = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        self.fields["invitation"] = forms.CharField(
            label=_("Invitation code"),
            max_length=invitations.MAX_TYPED,
            widget=forms.HiddenInput if is_known else forms.TextInput({**attrs, "autofocus": True}),
            error_messages={"required": _("Signing up on this site needs an invitation.")},
        )
        self.order_fields(self.field_order)

    def clean_invitation(self) -> Invitation:
        return invitations.find_valid(current.request, self.cleaned_data["invitation"])

    def validate_unique_email(self, value: str) -> str:
        # Several accounts may enter the same address. The first to confirm it gets it.
        return value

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


class NewPasswordMixin(SiteLabelsMixin):
    """Offers to revoke the user's tokens, which a new password alone does not invalidate."""

    user: User | None
    cleaned_data: dict[str, Any]
    suggests_revoking = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = _("New password")
        if self.user and self.user.tokens.exists():
            self.fields["revoke_tokens"] = forms.BooleanField(
                label=_("Also revoke all my tokens"),
                help_text=_(
                    "Do this if somebody else may have used your account. Your programs will need new tokens."
                ),
                required=False,
                initial=self.suggests_revoking,
            )

    def save(self) -> None:
        super().save()  # type: ignore[misc]
        if self.user and self.cleaned_data.get("revoke_tokens"):
            revoke_all_tokens(user=self.user)


class NewPasswordForm(NewPasswordMixin, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    suggests_revoking = True

    def save(self) -> None:
        super().save()
        # Whoever knew the old password may have entered an address.
        if self.user:
            remove_unconfirmed_addresses(user=self.user)


class ChangePasswordForm(NewPasswordMixin, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class PasswordCheckForm(forms.Form):
    """Asks for the password again before a sensitive step. Guests have none, and are not asked."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, has_session: bool = True) -> None:
        super().__init__(*args)
        self.user = user
        if has_session and not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Check through allauth, so that wrong guesses count as failed log-ins.
        if not get_adapter().reauthenticate(self.user, password):
            raise forms.ValidationError(_("This is not your password."))
        return password


class AddressForm(forms.Form):
    email = EmailField(
        label=_("E-mail"), max_length=MAX_ADDRESS_LENGTH, widget=forms.EmailInput({"autocomplete": "email"})
    )


class NewAddressForm(AddressForm, PasswordCheckForm):
    field_order = ["email", "password"]

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(user, *args)
        self.fields["email"].label = _("New address")

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if any(row.verified and row.email == address for row in addresses_of(self.user)):
            raise forms.ValidationError(_("This is already your address."))
        return address


class AdminLoginForm(AdminAuthenticationForm):
    """The admin's log-in form, which counts against the same rate limits as the site's."""

    def clean(self) -> dict[str, Any]:
        credentials = {name: self.cleaned_data.get(name) for name in ("username", "password")}
        if all(credentials.values()):
            user = get_adapter().authenticate(self.request, **credentials)
            if user is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        choices=[("", _("As in the browser")), *settings.LANGUAGES], required=False, widget=forms.RadioSelect
    )
    turn_mail = forms.BooleanField(required=False)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60, required=False)
