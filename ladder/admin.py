"""The ladder's admin pages. They are read-only: a rating is corrected by annulling a match.

`moderation` adds its actions to the lists of tickets and lapses, and registers those two itself.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.names import find_user
from accounts.presence import is_online
from games.admin.lists import CheapList
from games.models import ID_LENGTH
from ladder.catalogue import all_ladders
from ladder.models import LedgerEntry, Placing, Rating, Season, Ticket


class LadderFilter(admin.SimpleListFilter):
    title = parameter_name = "ladder"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [(name, name) for name in all_ladders()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(ladder=self.value()) if self.value() else queryset


class ReadOnlyAdmin(CheapList):
    ordering: ClassVar[tuple[str, ...]] = ("-pk",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class PlayerRowsAdmin(ReadOnlyAdmin):
    user_field = "user"
    search_fields = ("pk",)
    search_help_text = "A player's name."
    list_select_related: ClassVar[tuple[str, ...]] = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related(self.user_field)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return queryset.filter(self.search(search_term.strip())) if search_term.strip() else queryset, False

    def search(self, words: str) -> Q:
        user = find_user(words)
        return Q(**{self.user_field: user}) if user else Q(pk__in=[])


class BaseQueueAdmin(PlayerRowsAdmin):
    list_display = fields = ("user", "ladder", "clock", "rating", "waited", "online")
    list_filter = (LadderFilter,)
    ordering = ("since", "pk")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ticket]:
        return super().get_queryset(request).filter(match=None)

    def waited(self, ticket: Ticket) -> str:
        return str(timezone.now() - ticket.since).partition(".")[0]

    @admin.display(boolean=True)
    def online(self, ticket: Ticket) -> bool:
        return is_online(ticket.user)


@admin.register(Rating)
class RatingAdmin(PlayerRowsAdmin):
    list_display = fields = ("name", "ladder", "value", "games", "wins", "section", "played_at")
    list_filter = (LadderFilter, "section")


@admin.register(LedgerEntry)
class LedgerAdmin(PlayerRowsAdmin):
    user_field = "rating__user"
    search_help_text = "A player's name, or a match's id."
    list_display = ("made", "rating", "match_id", "place", "before", "change", "annulled")
    fields = ("made_at", "rating", "match", "place", "before", "change", "annulled")

    def made(self, entry: LedgerEntry) -> str:
        return f"{entry.made_at:%Y-%m-%d %H:%M}"

    def search(self, words: str) -> Q:
        theirs = Rating.objects.filter(user=user) if (user := find_user(words)) else []
        could_be_id = words.isalnum() and len(words) == ID_LENGTH
        return Q(rating__in=list(theirs)) | Q(match__in=[words.lower()] if could_be_id else [])


class BaseLapseAdmin(PlayerRowsAdmin):
    list_display = ("noted_at", "user", "kind", "match_id", "forgiven")
    fields = ("noted_at", "user", "kind", "match", "forgiven")


@admin.register(Season)
class SeasonAdmin(ReadOnlyAdmin):
    list_display = fields = ("slug", "starts_on", "last_day", "archived_at")
    ordering = ("-starts_on",)


@admin.register(Placing)
class PlacingAdmin(PlayerRowsAdmin):
    user_field = "rating__user"
    list_display = fields = ("season", "rank", "rating", "value", "games")
    list_filter = ("season", LadderFilter)
    list_select_related = ("season",)
    ordering = ("season", "ladder", "line")
