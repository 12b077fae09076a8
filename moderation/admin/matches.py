"""Adds moderators' actions to the admin's list of matches and to a match's page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from games.admin.matches import MatchList
from games.models import Match
from moderation.admin.action_views import Subject, action_view, bulk_action_view, may_perform
from moderation.models import Act

Kind = Act.Kind


class MatchAdmin(MatchList):
    actions = ("abort", "annul", "reinstate")
    change_form_template = "moderation/admin/match.html"

    def has_rule_permission(self, request: HttpRequest) -> bool:
        return may_perform(request, Kind.ABORT)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.moderate_view))
        return [path("<slug:match_id>/moderate/", view, name="moderate_match"), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context["may_rule"] = self.has_rule_permission(request)
        return super().render_change_form(request, context, *args, **kwargs)

    def moderate_view(self, request: HttpRequest, match_id: str) -> HttpResponse:
        match = self.get_object(request, match_id)
        if match is None:
            raise Http404
        back = reverse("admin:games_match_change", args=[match.id])
        return action_view(request, request.POST.get("kind", ""), [_subject(match)], back=back)

    @admin.action(description="Abort the selected matches, unrated", permissions=["rule"])
    def abort(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        return bulk_action_view(request, Kind.ABORT, matches, _subject)

    @admin.action(description="Annul the results of the selected matches", permissions=["rule"])
    def annul(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        return bulk_action_view(request, Kind.ANNUL, matches, _subject)

    @admin.action(description="Reinstate the results of the selected matches", permissions=["rule"])
    def reinstate(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        return bulk_action_view(request, Kind.REINSTATE, matches, _subject)


def _subject(match: Match) -> Subject:
    return Subject(match=match)
