from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import MAX_DESCRIPTION, MAX_NAME


class ClubForm(forms.Form):
    """`clubs.editing` checks the texts, after cleaning them.

    The form carries what it first showed, so that saving it does not undo another organiser's change to a
    field that was left alone.
    """

    name = forms.CharField(
        label=_("Name of the club"),
        widget=forms.TextInput({"maxlength": MAX_NAME, "autocomplete": "off"}),
        show_hidden_initial=True,
    )
    description = forms.CharField(
        label=_("Description"),
        help_text=_("Who you are, what you play and when you meet. Anybody can read this."),
        widget=forms.Textarea({"maxlength": MAX_DESCRIPTION, "rows": 7}),
        required=False,
        show_hidden_initial=True,
    )
