"""Tournaments in the admin. Operators can read them and cancel them; all else is up to their organisers."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.names import find_user
from ladder.admin import ReadOnlyAdmin
from tournaments import store
from tournaments.models import Entry, LogEntry, LogKind, Tournament
from tournaments.running import phases


class ReadOnlyInline(admin.TabularInline[Any, Tournament]):
    related: tuple[str, ...] = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("tournament", *self.related).order_by("pk")

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("tournaments.view_tournament")

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class EntryInline(ReadOnlyInline):
    model = Entry
    related = ("user",)
    fields = ("user", "state", "rank", "joined_at")


class LogInline(ReadOnlyInline):
    model = LogEntry
    related = ("actor", "subject")
    fields = ("created_at", "kind", "actor", "subject", "text", "details")


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    ordering = ("-created_at", "pk")
    list_display = ("name", "status", "game", "organiser", "club", "access", "starts_at", "created_at")
    list_filter = ("status", "access")
    list_select_related = ("organiser", "club")
    search_fields = ("name",)
    search_help_text = "A part of the name, the id, or the organiser's name."
    inlines = (EntryInline, LogInline)
    actions = ("cancel",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Tournament], search_term: str
    ) -> tuple[QuerySet[Tournament], bool]:
        if not (term := search_term.replace("\0", "").strip()):
            return queryset, False
        return queryset.filter(
            Q(name__icontains=term) | Q(pk=term.lower()) | Q(organiser=find_user(term))
        ), False

    def has_cancel_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.change_tournament")

    @admin.action(description="Cancel the selected tournaments", permissions=["cancel"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        cancelled = 0
        for tournament_id in list(queryset.values_list("pk", flat=True)):
            with store.changing(tournament_id) as tournament:
                if not tournament.has_ended:
                    tournament.log.create(kind=LogKind.CANCELLED)
                    phases.cancel(tournament, reason="closed")
                    self.log_change(request, tournament, "Cancelled.")
                    cancelled += 1
        self.message_user(request, f"Cancelled: {cancelled}. Any that had already ended are unchanged.")
