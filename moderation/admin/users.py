"""Users in the admin. Moderators read and rule; only an administrator edits."""

from collections.abc import Iterable
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone

from accounts import presence
from accounts.models import User
from accounts.signals import identity_changed
from accounts.spelling import name_key
from games.admin_lists import CheapList
from moderation.admin.rulings import case_page, may_moderate, rule
from moderation.models import Act

MOST_FOUND = 200


class KindFilter(admin.SimpleListFilter):
    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [(name, name.capitalize()) for name in _kinds()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(_kinds().get(self.value() or "", Q()))


def _kinds() -> dict[str, Q]:
    """Each has an index."""
    return {
        "online": Q(pk__in=presence.online_users().values("pk")),
        "guests": Q(is_guest=True),
        "bots": Q(is_bot=True),
        "staff": Q(is_staff=True),
        "silenced": Q(silenced_until__gt=timezone.now()),
        "banned": Q(is_active=False, deleted_at=None),
    }


class AddressInline(admin.TabularInline[Any, User]):
    model = EmailAddress
    extra = 0


class UserAdmin(CheapList, DjangoUserAdmin[User]):
    list_display = ("username", "kind", "standing", "joined", "last_seen")
    list_filter = (KindFilter,)
    ordering = ("-id",)
    search_fields = ("username",)
    search_help_text = "The beginning of a name, or a whole e-mail address."
    actions = ("ban", "unban")
    inlines = (AddressInline,)
    change_form_template = "moderation/admin/user.html"
    readonly_fields = ("kind", "standing", "date_joined", "last_login", "seen_at")

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        if not self.has_change_permission(request, obj):
            return [(None, {"fields": ("username", *self.readonly_fields)})]
        return [
            (None, {"fields": ("username", "password", *self.readonly_fields)}),
            ("Rights", {"fields": ("is_staff", "is_superuser", "groups")}),
        ]

    def get_inlines(self, request: HttpRequest, obj: User | None) -> Any:
        return self.inlines if obj else ()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        key = name_key(search_term)
        if not key.isprintable():
            return queryset.none(), False
        if not key:
            return queryset, False
        if "@" in key:
            return queryset.filter(email=search_term.strip().lower()), False
        # Each database has its own way to find a beginning in an index.
        if connection.vendor == "sqlite":
            found = User.objects.filter(name_key__gte=key, name_key__lt=key + "\U0010ffff")
        else:
            found = User.objects.filter(name_key__startswith=key)
        # Fetched apart: with an OR of the two, PostgreSQL would read the whole table.
        exact = User.objects.filter(name_key=key).values_list("pk", flat=True)
        return queryset.filter(pk__in=[*exact, *found.values_list("pk", flat=True)[:MOST_FOUND]]), False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        return lookup == "kind"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Whoever can edit users can make themselves an administrator.
        return bool(getattr(request.user, "is_superuser", False)) and not (obj and obj.deleted_at)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return may_moderate(request)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "username" in form.changed_data:
            identity_changed.send(User, user_id=obj.pk)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.moderate_view)
        return [path("<int:user_id>/moderate/", view, name="moderate_user"), *super().get_urls()]

    def moderate_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        if not may_moderate(request):
            raise PermissionDenied
        user = self.get_object(request, str(user_id))
        if user is None:
            raise Http404
        return case_page(request, user)

    @admin.display()
    def joined(self, user: User) -> str:
        return f"{user.date_joined:%Y-%m-%d}"

    @admin.display(description="last seen (UTC)")
    def last_seen(self, user: User) -> str:
        return f"{user.seen_at:%Y-%m-%d %H:%M}" if user.seen_at else "-"

    @admin.display()
    def standing(self, user: User) -> str:
        if not user.is_active:
            return "deleted" if user.deleted_at else "banned"
        return f"silenced until {user.silenced_until:%Y-%m-%d %H:%M}" if user.is_silenced else "good"

    @admin.action(description="Ban the selected users", permissions=["moderate"])
    def ban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._rule_on(request, queryset, Act.Kind.BAN)

    @admin.action(description="Unban the selected users", permissions=["moderate"])
    def unban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._rule_on(request, queryset, Act.Kind.UNBAN)

    def _rule_on(self, request: HttpRequest, queryset: QuerySet[User], kind: str) -> None:
        # "Select all" reaches beyond the rows that the list has counted.
        users = list(queryset[: self.list_per_page + 1])
        if len(users) > self.list_per_page:
            self.message_user(request, f"Select at most {self.list_per_page} users at once.", "error")
            return
        for user in users:
            rule(request, kind=kind, user=user)
