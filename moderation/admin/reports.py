"""The queue of reports, and the log of acts."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from accounts.names import find_user
from games.admin_lists import MOST_ROWS, CheapList
from moderation.admin.rulings import case_page
from moderation.models import Act, Report


class Ledger(CheapList):
    """Rows that are read here, but written only by `moderation.acts` and `moderation.reports`."""

    search_help_text = "A player's name."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term.strip():
            return queryset, False
        user = find_user(search_term)
        if user is None:
            return queryset.none(), False
        # One search a column, each along its own index.
        newest = queryset.order_by("-id").values_list("pk", flat=True)
        ids = [pk for field in self.search_fields for pk in newest.filter(**{field: user})[:MOST_ROWS]]
        return queryset.filter(pk__in=ids), False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # Else `?details__contains=` would spell out what `evidence_for` withholds.
        return lookup == "state"

    @admin.display(description="at (UTC)")
    def at(self, row: Report | Act) -> str:
        return f"{row.created_at:%Y-%m-%d %H:%M}"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class StateFilter(admin.SimpleListFilter):
    """Without a choice, the list is the queue."""

    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        waiting, *others = super().choices(changelist)
        yield {**waiting, "display": "Waiting"}
        yield from others

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.filter(closed_at__isnull=self.value() != "closed")


class ReportAdmin(Ledger):
    list_display = ("__str__", "accused", "reason", "reporter", "match_id", "at")
    list_select_related = ("accused", "reporter")
    list_filter = (StateFilter,)
    search_fields = ("accused", "reporter")

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("-id",) if request.GET.get("state") == "closed" else ("id",)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        return case_page(request, report.accused, report)


class ActAdmin(Ledger):
    list_display = ("at", "moderator", "kind", "user", "note", "report", "match_id")
    list_select_related = ("moderator", "user", "report")
    ordering = ("-id",)
    search_fields = ("user", "moderator")
    fields = readonly_fields = (*list_display, "until")
