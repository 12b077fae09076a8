"""The page on which the operator names the site, writes its notice and legal pages, and closes sign-up."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import site_settings
from accounts.changed_fields import ChangedFieldsForm
from accounts.models import PROJECT_NAME, SiteSettings
from accounts.user_text import clean_line, clean_paragraphs

MAX_NOTICE = 2000
MAX_PAGE = 50_000
FORMAT = (
    "Plain text, never HTML. An empty line begins a paragraph, and a line that begins with “# ” or “## ” is "
    "a heading. Web and e-mail addresses become links. An empty text is not shown."
)


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_line(super().to_python(value) or "") or PROJECT_NAME


class ParagraphsField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_paragraphs(super().to_python(value) or "")


def _text_field(most: int, rows: int, help_text: str, label: str | None = None) -> ParagraphsField:
    field = ParagraphsField(
        label=label,
        required=False,
        max_length=most,
        help_text=f"{help_text} Up to {most:,} characters.",
        widget=forms.Textarea({"rows": rows, "class": "vLargeTextField"}),
    )
    # A browser would cut a long pasted text short without a word.
    del field.widget.attrs["maxlength"]
    return field


class SiteSettingsForm(ChangedFieldsForm):
    notice = _text_field(MAX_NOTICE, 4, "Everybody sees it.", "Notice on the front page")
    legal_notice = _text_field(MAX_PAGE, 8, "Shown at /legal/.")
    privacy_statement = _text_field(MAX_PAGE, 8, "Shown at /privacy/.")

    class Meta:
        field_classes = {"name": NameField}
        help_texts = {
            "name": "For the header, titles, link previews and mail. A phone shows about 25 characters.",
            "invitation_only": "A new account then needs one of your Invitations. Existing accounts stay.",
            "guests_allowed": (
                "Guests play unrated games, with no account and no invitation. Untick this to keep strangers "
                "from playing. Those who are guests already stay."
            ),
        }


class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    form = SiteSettingsForm
    fieldsets = (
        (None, {"fields": ("name",)}),
        ("Who may play", {"fields": ("invitation_only", "guests_allowed")}),
        ("Texts", {"description": FORMAT, "fields": ("notice", "legal_notice", "privacy_statement")}),
    )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:accounts_sitesettings_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> SiteSettings:
        return SiteSettings.objects.first() or SiteSettings()

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        context = {"title": "Site settings", "subtitle": None, "show_save_and_continue": False}
        return super().change_view(request, object_id, extra_context=context)

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        site_settings.change(form.changes())

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
