"""The form with which a moderator acts, on a report's page and on a user's."""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import User
from games.rules import Refusal
from moderation.acts import CannotAct, carry_out
from moderation.evidence import evidence_for
from moderation.models import Act, Report

HISTORY = 20
DONE = {
    Act.Kind.WARN: "{} has been warned.",
    Act.Kind.SILENCE: "{} has been silenced.",
    Act.Kind.UNSILENCE: "{} can chat again.",
    Act.Kind.BAN: "{} has been banned.",
    Act.Kind.UNBAN: "{} can log in again.",
    Act.Kind.ANNUL: "The match has been annulled.",
    Act.Kind.DISMISS: "The report has been dismissed.",
}


class RulingForm(forms.Form):
    kind = forms.ChoiceField(choices=Act.Kind.choices)
    note = forms.CharField(max_length=1000, required=False, widget=forms.Textarea({"rows": 3}))
    days = forms.TypedChoiceField(
        choices=[(1, "a day"), (7, "a week"), (30, "a month"), (365, "a year")],
        coerce=int,
        required=False,
    )

    def clean_days(self) -> int:
        return int(self.cleaned_data["days"] or 1)


def may_moderate(request: HttpRequest) -> bool:
    return request.user.has_perm("moderation.moderate")


def rule(request: HttpRequest, *, kind: str, user: User, **details: Any) -> bool:
    """Carry an act out, and tell the moderator how it went."""
    try:
        carry_out(moderator=cast(User, request.user), kind=kind, user=user, **details)
    except (CannotAct, Refusal) as refusal:
        messages.error(request, str(refusal))
        return False
    messages.success(request, DONE[Act.Kind(kind)].format(user))
    return True


def case_page(request: HttpRequest, user: User, report: Report | None = None) -> HttpResponse:
    form = RulingForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not may_moderate(request):
        raise PermissionDenied
    if form.is_valid() and rule(request, user=user, report=report, **form.cleaned_data):
        return redirect(request.path)
    context = {
        **admin.site.each_context(request),
        "title": f"{report}: {user}" if report else f"Moderate {user}",
        "opts": (report or user)._meta,
        "form": form,
        "may_moderate": may_moderate(request),
        "accused": user,
        "report": report,
        "evidence": report and evidence_for(report, cast(User, request.user)),
        "acts": user.acts_received.select_related("moderator").order_by("-id")[:HISTORY],
        "reports": user.reports_received.select_related("reporter").order_by("-id")[:HISTORY],
    }
    return TemplateResponse(request, "moderation/admin/case.html", context)
