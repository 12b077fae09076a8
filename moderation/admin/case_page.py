"""The page on which a moderator reads about a player or a report, and begins an act."""

from typing import cast

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.models import User
from moderation.admin.action_views import ActionForm, Subject, action_view, may_moderate
from moderation.conflict_of_interest import acts_for, reports_for
from moderation.descriptions import is_neutral
from moderation.evidence import concerns_its_match, evidence_for
from moderation.models import Report, acts_about
from moderation.sanctions import ban_of

HISTORY = 20


def case_page(request: HttpRequest, user: User, report: Report | None = None) -> HttpResponse:
    if request.method == "POST":
        if not may_moderate(request):
            raise PermissionDenied
        subject = Subject(user, report.match if report else None, report)
        already_handled = _warn_if_already_handled(request, report)
        return action_view(
            request, request.POST.get("kind", ""), [subject], back=request.path, ask=already_handled
        )
    moderator = cast(User, request.user)
    acts, reports = acts_for(moderator).filter(acts_about(user)), reports_for(moderator).filter(accused=user)
    context = {
        **admin.site.each_context(request),
        "title": f"{report}: {user}" if report else f"Moderate {user}",
        "opts": (report or user)._meta,
        "form": ActionForm(),
        "may_moderate": may_moderate(request),
        "accused": user,
        "ban": None if user.is_active else ban_of(user),
        "report": report,
        "evidence": report and evidence_for(report, moderator),
        "took_part": report and concerns_its_match(report),
        "may_reset": report and report.described and not is_neutral(report.described),
        "acts": acts.select_related("moderator").order_by("-id")[:HISTORY],
        "reports": reports.select_related("reporter").order_by("-id")[:HISTORY],
    }
    return TemplateResponse(request, "moderation/admin/case.html", context)


def _warn_if_already_handled(request: HttpRequest, report: Report | None) -> bool:
    """Whether another moderator has ruled on the report since this one opened it."""
    if not (report and "was_waiting" in request.POST):
        return False
    act = report.acts.exclude(moderator=request.user.pk or 0).order_by("id").last()
    if act:
        ruling = f"{act.get_kind_display()}, “{act.note}”"
        messages.warning(request, f"Since you opened this report, {act.moderator} has ruled on it: {ruling}")
    return act is not None
