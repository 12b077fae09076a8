"""Tournaments in the admin. Operators can read them and cancel them; all else is up to their organisers."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.names import find_user
from accounts.user_text import clean_paragraphs
from ladder.admin import ReadOnlyAdmin
from tournaments import store
from tournaments.models import UNFINISHED, Entry, LogEntry, Tournament
from tournaments.organising import MAX_TEXT
from tournaments.running import phases


class CancelForm(forms.Form):
    reason = forms.CharField(
        widget=forms.Textarea({"rows": 3, "maxlength": MAX_TEXT, "autofocus": True}),
        error_messages={"required": "Give a reason."},
    )

    def clean_reason(self) -> str:
        if not (reason := clean_paragraphs(self.cleaned_data["reason"])):
            raise forms.ValidationError("Give a reason.")
        if len(reason) > MAX_TEXT:
            raise forms.ValidationError(f"A reason has at most {MAX_TEXT} characters.")
        return reason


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
    change_form_template = "tournaments/admin/tournament.html"
    fieldsets = (
        (None, {"fields": ("name", "description", "written_by", "status", "paused")}),
        ("People", {"fields": ("organiser", "club", "access", "for_bots", "max_players")}),
        ("Play", {"fields": ("game_and_options", "rated_on", "time_control", "plan")}),
        ("Times (UTC)", {"fields": ("created_at", "starts_at", "started_at", "ended_at")}),
    )

    def game_and_options(self, tournament: Tournament) -> str:
        options = (f"{name}: {value}" for name, value in tournament.options.items())
        return ", ".join([f"{tournament.game} at tables of {tournament.seats}", *options])

    def rated_on(self, tournament: Tournament) -> str:
        return tournament.ladder or "Not rated"

    @admin.display(description="clock")
    def time_control(self, tournament: Tournament) -> str:
        times = f"{tournament.clock_move} s a move and {tournament.clock_reserve} s in reserve"
        return f"{tournament.clock_name}: {times}"

    @admin.display(description="rounds")
    def plan(self, tournament: Tournament) -> str:
        parts = [f"{tournament.planned_rounds}{' and a final' if tournament.has_final else ''}"]
        if not tournament.clock.by_correspondence:
            parts.append(f"with breaks of {tournament.break_seconds} s")
        if tournament.round_minutes:
            parts.append(f"at most {tournament.round_minutes} min each")
        return ", ".join(parts)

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
    def cancel(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> HttpResponse | None:
        chosen = list(queryset.filter(status__in=UNFINISHED))
        form = CancelForm(request.POST if "confirmed" in request.POST else None)
        if chosen and not form.is_valid():
            context = {"title": "Cancel these tournaments?", "tournaments": chosen, "form": form}
            return TemplateResponse(
                request, "tournaments/admin/cancel.html", self.admin_site.each_context(request) | context
            )
        cancelled = 0
        for one in chosen:
            with store.changing(one.id) as tournament:
                if not tournament.has_ended:
                    reason = form.cleaned_data["reason"]
                    phases.cancel_as_site(tournament, text=reason)
                    self.log_change(request, tournament, f"Cancelled: {reason}")
                    cancelled += 1
        self.message_user(request, f"Cancelled: {cancelled}. Any that had already ended are unchanged.")
        return None
