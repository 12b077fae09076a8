from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        choices=[("", _("As in the browser")), *settings.LANGUAGES], required=False, widget=forms.RadioSelect
    )
    turn_mail = forms.BooleanField(required=False)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60, required=False)
