"""Users in the admin. Moderators can read them and act on them; only an administrator can edit them."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from typing import Any, cast

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone

from accounts import presence
from accounts.models import User
from accounts.search import names_beginning_with
from accounts.spelling import typed_name_key
from games.admin.lists import CheapList
from moderation.admin.action_views import Subject, bulk_action_view, may_moderate
from moderation.admin.case_page import case_page
from moderation.admin.user_edits import RIGHTS, PasswordForm, UserForm, save_edits
from moderation.models import Act

MAX_FOUND = 200
_REFUSAL = "longhouse.refusal"


class KindFilter(admin.SimpleListFilter):
    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [(name, name.capitalize()) for name in _kinds()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(_kinds().get(self.value() or "", Q()))


def _kinds() -> dict[str, Q]:
    """Return the filters by name. An index supports each of them."""
    return {
        "online": Q(pk__in=presence.online_users().values("pk")),
        "guests": Q(is_guest=True),
        "bots": Q(is_bot=True),
        "staff": Q(is_staff=True),
        "silenced": Q(silenced_until__gt=timezone.now()),
        "banned": Q(is_active=False, deleted_at=None),
    }


def _is_administrator(request: HttpRequest) -> bool:
    return bool(getattr(request.user, "is_superuser", False))


class UserAdmin(CheapList, DjangoUserAdmin[User]):
    list_display = ("username", "kind", "standing", "joined", "last_seen")
    list_filter = (KindFilter,)
    ordering = ("-id",)
    search_fields = ("username",)
    search_help_text = "The beginning of a name. An administrator can also give a whole e-mail address."
    actions = ("ban", "unban")
    form = UserForm
    change_user_password_template = "moderation/admin/password.html"
    change_form_template = "moderation/admin/user.html"
    readonly_fields = ("kind", "standing", "date_joined", "last_login", "seen_at")

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        if not self.has_change_permission(request, obj):
            return [(None, {"fields": ("username", *self.readonly_fields)})]
        return [
            (None, {"fields": ("username", "password", *self.readonly_fields)}),
            ("Address", {"fields": ("address", "addresses")}),
            ("Rights", {"fields": RIGHTS}),
            ("Why", {"fields": ("note", "drawn_for")}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return (*self.readonly_fields, "addresses")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        key = typed_name_key(search_term)
        if not key.isprintable():
            return queryset.none(), False
        if not key:
            return queryset, False
        if "@" in key and _is_administrator(request):
            return queryset.filter(email=search_term.strip().lower()), False
        found = names_beginning_with(key)
        # Query the exact match separately: with an OR, PostgreSQL would scan the whole database table.
        exact = User.objects.filter(name_key=key).values_list("pk", flat=True)
        return queryset.filter(pk__in=[*exact, *found.values_list("pk", flat=True)[:MAX_FOUND]]), False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Whoever can edit users can make themselves an administrator.
        return _is_administrator(request) and not (obj and obj.deleted_at)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return may_moderate(request)

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django's history of an edit can quote an address.
        if not _is_administrator(request):
            raise PermissionDenied
        return super().history_view(request, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except ValidationError as refusal:
            # The transaction was rolled back. Show the form again, with the typed values and the error.
            request.META[_REFUSAL] = refusal
            return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)
        form.refusal = request.META.get(_REFUSAL)  # Django makes this class anew for each request.
        return form

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if change:
            save_edits(administrator=cast(User, request.user), user=obj, form=form)
        else:
            super().save_model(request, obj, form, change)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        # Django does not pass the request to this form, and all requests share this instance, so use a copy.
        view = copy(self)
        view.change_password_form = cast(Any, partial(PasswordForm, administrator=cast(User, request.user)))
        return DjangoUserAdmin.user_change_password(view, request, id, form_url)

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

    @admin.display(description="known addresses")
    def addresses(self, user: User) -> str:
        known = EmailAddress.objects.filter(user=user).order_by("pk")
        return ", ".join(f"{one.email} ({'' if one.verified else 'not '}confirmed)" for one in known) or "-"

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
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        return bulk_action_view(request, Act.Kind.BAN, users, Subject)

    @admin.action(description="Unban the selected users", permissions=["moderate"])
    def unban(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        return bulk_action_view(request, Act.Kind.UNBAN, users, Subject)
