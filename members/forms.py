from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        choices=[("", _("As in the browser")), *settings.LANGUAGES], required=False, widget=forms.RadioSelect
    )
    turn_mail = forms.BooleanField(required=False)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60, required=False)


class ConfirmationForm(forms.Form):
    """For a step that cannot be undone: asks for the password of whoever has one."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Through allauth, so that guesses count as failed log-ins.
        if not get_adapter().reauthenticate(self.user, password):
            raise forms.ValidationError(_("This is not your password."))
        return password
