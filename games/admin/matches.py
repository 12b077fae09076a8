"""Matches in the admin. Nothing here shows a position, an outcome or the secret before a match has ended."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR, SEARCH_VAR, ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.compiled_queries import compiled_query
from accounts.names import find_user
from games.admin.lists import MOST_ROWS, CheapList
from games.catalogue import GAMES
from games.chance import commitment_to
from games.matches.listing import defer_positions
from games.models import ID_LENGTH, Match, Seat
from games.storage.moves import moves_of


def _ids_in(search_term: str) -> list[str]:
    return [part for part in search_term.strip().lower().split("/") if len(part) == ID_LENGTH]


@compiled_query
def _listed_seats(match_ids: list[str]) -> QuerySet[Seat]:
    seats = Seat.objects.filter(match__in=match_ids).select_related("user").order_by("number")
    return seats.only("match", "level", "character", "place", "user__username")


class GameFilter(admin.SimpleListFilter):
    title = parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [(game.name, game.title) for game in GAMES.values()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(game=self.value()) if self.value() else queryset


class MatchList(CheapList):
    """`moderation` subclasses this to add the moderators' actions, and registers it."""

    list_display = ("id", "title", "players", "outcome", "version", "created")
    list_filter = ("status", GameFilter)
    ordering = ("-created_at", "-id")
    search_fields = ("id",)
    search_help_text = "A match's id or link, or a player's name."
    fields = readonly_fields = (
        *("id", "game", "options", "players", "status", "ending", "ladder", "annulled", "clock_name"),
        *("created_at", "started_at", "ended_at", "commitment", "move_list"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return defer_positions(super().get_queryset(request))

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        page = super().get_changelist_instance(request)
        matches = {match.id: match for match in page.result_list}
        for match in matches.values():
            match.seat_list = []
        for seat in _listed_seats(list(matches)):
            matches[seat.match_id].seat_list.append(seat)
        return page

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not search_term.strip():
            return queryset, False
        by_id, user = queryset.filter(pk__in=_ids_in(search_term)), find_user(search_term)
        if user is None or by_id.exists():
            return by_id, False
        # In the order of the player's seats, an index gives a page without reading their other matches.
        return queryset.filter(seats__user=user).order_by("-seats__id"), False

    def get_paginator(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        paginator = super().get_paginator(request, *args, **kwargs)
        term = request.GET.get(SEARCH_VAR, "").strip()
        is_only_a_name = request.GET.keys() <= {SEARCH_VAR, PAGE_VAR} and term and not _ids_in(term)
        if is_only_a_name and (user := find_user(term)):
            # Their seats can be counted in an index, without looking up each match.
            paginator.count = user.seats.values("pk")[:MOST_ROWS].count()
        return paginator

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    @admin.display(description="game")
    def title(self, match: Match) -> str:
        return f"{match.ladder}, rated" if match.ladder else match.game

    @admin.display(description="status")
    def outcome(self, match: Match) -> str:
        return ", ".join(filter(None, (match.status, match.ending, "annulled" if match.annulled else "")))

    @admin.display()
    def created(self, match: Match) -> str:
        return f"{match.created_at:%Y-%m-%d %H:%M}"

    @admin.display()
    def players(self, match: Match) -> str:
        return ", ".join(f"{seat} ({seat.place}.)" if seat.place else str(seat) for seat in match.seat_list)

    @admin.display()
    def commitment(self, match: Match) -> str:
        return commitment_to(bytes.fromhex(match.secret))

    @admin.display(description="moves")
    def move_list(self, match: Match) -> str:
        rows = (
            (
                move.number,
                f"{move.played_at:%Y-%m-%d %H:%M:%S}",
                match.seat_list[move.seat],
                move.line if match.has_ended else move,
                " (out of time)" if move.by_default else "",
            )
            for move in moves_of(match)
        )
        return format_html_join("", "<div>{}. {} · {} · <code>{}</code>{}</div>", rows)
