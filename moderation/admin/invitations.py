"""The operator's invitations to sign up."""

import re
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, is_valid_path, path, reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import site_settings
from accounts.auth.invitation_codes import grouped
from accounts.auth.invitations import link_of
from accounts.changed_fields import ChangedFieldsForm
from accounts.mail.sending import site_link
from accounts.models import Invitation, in_two_weeks
from games.admin.lists import CheapList
from games.qr_code import qr_response

MAX_USES = 1000


class InvitationForm(ChangedFieldsForm):
    max_uses = forms.IntegerField(
        label="Number of uses",
        min_value=1,
        max_value=MAX_USES,
        initial=1,
        help_text=f"How many accounts can be made with it, up to {MAX_USES:,}.",
    )
    expires_at = forms.DateTimeField(
        label="Expires (UTC)",
        required=False,
        initial=in_two_weeks,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text="Empty it if the invitation should never expire.",
    )

    class Meta:
        help_texts = {
            "note": "For you alone, such as whom it is for.",
            "next_page": "Optional: a link to a page of this site, such as a club's invitation link.",
            "revoked": "Nobody can sign up with it any more. Accounts that were made with it stay.",
        }

    def clean_expires_at(self) -> datetime | None:
        moment: datetime | None = self.cleaned_data["expires_at"]
        is_new = self.instance.pk is None or "expires_at" in self.changed_data
        if moment and is_new and moment <= timezone.now():
            raise forms.ValidationError("This time has passed. It is in UTC.")
        return moment

    def clean_next_page(self) -> str:
        """Only the path is stored, so that the invitation cannot lead to another site."""
        if not (typed := self.cleaned_data["next_page"]):
            return ""
        host = re.escape(urlsplit(site_link("/")).netloc)
        page = re.sub(f"^(https?://)?{host}(/|$)|^/?", "/", typed, count=1, flags=re.IGNORECASE)
        if url_has_allowed_host_and_scheme(page, allowed_hosts=None):
            page_path = urlsplit(page).path
            if is_valid_path(page_path) or is_valid_path(f"{page_path}/"):
                return page
        raise forms.ValidationError("This is not a page of this site. Copy its link from the browser.")


class InvitationAdmin(CheapList):
    form = InvitationForm
    list_display = ("__str__", "note", "state", "used", "expires_at")
    ordering = ("-id",)
    search_fields = ("note",)
    search_help_text = "Words of the note."
    readonly_fields = ("link", "code_to_type", "qr_code", "state", "used_by")
    actions = ("revoke",)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        terms = ("note", "max_uses", "expires_at", "next_page")
        return (*self.readonly_fields, *terms, "revoked") if obj else terms

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.qr_code_view)
        return [path("<int:pk>/qr.svg", view, name="invitation_qr_code"), *super().get_urls()]

    def qr_code_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return qr_response(link_of(get_object_or_404(Invitation, pk=pk)))

    @admin.display(description="QR code")
    def qr_code(self, invitation: Invitation) -> str:
        picture = reverse("admin:invitation_qr_code", args=[invitation.pk])
        return format_html('<img src="{}" alt="QR code of the link" width="205" height="205">', picture)

    @admin.display()
    def link(self, invitation: Invitation) -> str:
        return format_html('<code class="to-copy">{}</code>', link_of(invitation))

    @admin.display(description="code")
    def code_to_type(self, invitation: Invitation) -> str:
        return format_html('<code class="to-copy">{}</code>', grouped(invitation.code))

    @admin.display()
    def used(self, invitation: Invitation) -> str:
        return f"{invitation.uses} of {invitation.max_uses}"

    @admin.display()
    def used_by(self, invitation: Invitation) -> str:
        users = invitation.sign_ups.order_by("used_at").values_list("user", "user__username")
        links = ((reverse("admin:accounts_user_change", args=[pk]), name) for pk, name in users)
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "-"

    @admin.action(description="Revoke", permissions=["change"])
    def revoke(self, request: HttpRequest, chosen: QuerySet[Invitation]) -> None:
        for invitation in chosen.filter(revoked=False):
            self.log_change(request, invitation, "Revoked.")
        chosen.update(revoked=True)
        messages.success(request, "Nobody can sign up with the selected invitations any more.")

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        if change:
            Invitation.objects.filter(pk=obj.pk).update(**form.changes())
        else:
            obj.save()
            if not site_settings.read().invitation_only:
                messages.warning(request, "Anybody can sign up without one, until you change Site settings.")

    def response_post_save_add(self, request: HttpRequest, obj: Invitation) -> HttpResponseRedirect:
        """Show the new link, which the list does not."""
        return HttpResponseRedirect(reverse("admin:accounts_invitation_change", args=[obj.pk]))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
