"""The queue of reports, and the log of acts."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from accounts.models import User
from accounts.names import find_user
from games.admin.lists import MOST_ROWS, CheapList
from games.models import ID_LENGTH
from moderation.admin.case_page import case_page
from moderation.conflict_of_interest import acts_for, reports_for
from moderation.models import Act, Report, acts_about


class LogAdmin(CheapList):
    """A read-only list. Only `moderation.actions` and `moderation.reports` write its rows."""

    search_help_text = "A player's name, or the id of a match, club or tournament."
    id_fields: tuple[str, ...]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        wanted = self.conditions_for(user) if (user := find_user(term)) else []
        if len(term) == ID_LENGTH and term.isalnum():
            wanted += [Q(**{field: term.lower()}) for field in self.id_fields]
        # Run one query for each column, so that each can use its own index.
        newest = queryset.order_by("-id").values_list("pk", flat=True)
        ids = [pk for condition in wanted for pk in newest.filter(condition)[:MOST_ROWS]]
        return queryset.filter(pk__in=ids), False

    def conditions_for(self, user: User) -> list[Q]:
        return [Q(**{field: user}) for field in self.search_fields]

    @admin.display(description="at (UTC)")
    def at(self, row: Report | Act) -> str:
        return f"{row.created_at:%Y-%m-%d %H:%M}"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _state(request: HttpRequest) -> str:
    """Return the state to list. The default is `waiting`, or `all` for a search."""
    return request.GET.get("state") or ("all" if request.GET.get("q", "").strip() else "waiting")


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(request, *args)
        self.state = _state(request)

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [("waiting", "Waiting"), ("closed", "Closed"), ("all", "All")]

    def value(self) -> str:
        return self.state

    def choices(self, changelist: Any) -> Iterator[Any]:
        return islice(super().choices(changelist), 1, None)  # Django's own "All" would lead to the queue.

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset if self.state == "all" else queryset.filter(closed_at__isnull=self.state != "closed")


class ReportAdmin(LogAdmin):
    list_display = ("__str__", "accused", "about", "reason", "reporter", "match_id", "at", "state")
    list_select_related = ("accused", "reporter")
    list_filter = (StateFilter,)
    search_fields = ("accused", "reporter")
    id_fields = ("match", "club", "tournament")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return reports_for(cast(User, request.user))

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("id",) if _state(request) == "waiting" else ("-id",)

    @admin.display()
    def state(self, report: Report) -> str:
        return "closed" if report.closed_at else "waiting"

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        return case_page(request, report.accused, report)


class ActAdmin(LogAdmin):
    list_display = ("at", "moderator", "act", "user", "note", "report", "match_id")
    list_select_related = ("moderator", "user", "report")
    ordering = ("-id",)
    search_fields = ("user", "moderator")
    id_fields = ("match", "report__club", "report__tournament")
    fields = readonly_fields = (*list_display, "until", "note_is_for_player")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Act]:
        return acts_for(cast(User, request.user))

    def conditions_for(self, user: User) -> list[Q]:
        return [acts_about(user), Q(moderator=user)]

    @admin.display()
    def act(self, act: Act) -> str:
        return ", ".join(filter(None, (act.get_kind_display(), act.changed, "own cause" * act.own_cause)))
