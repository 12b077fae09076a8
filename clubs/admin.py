"""Clubs in the admin: correct one, give it an organiser, or delete it."""

from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.changed_fields import ChangedFieldsForm
from accounts.models import User
from accounts.names import find_user
from accounts.spelling import name_key
from accounts.user_text import clean_line, clean_paragraphs
from clubs import editing, listing, store, succession
from clubs.models import MAX_DESCRIPTION, Club, Role
from games.admin.lists import CheapList


class ClubAdminForm(ChangedFieldsForm):
    new_organiser = forms.CharField(
        required=False, help_text="A player's name. They are told, and need not be a member yet."
    )

    def clean_name(self) -> str:
        if not (name := clean_line(self.cleaned_data["name"])):
            raise forms.ValidationError("A club needs a name.")
        return name

    def clean_description(self) -> str:
        description = clean_paragraphs(self.cleaned_data["description"])
        if len(description) > MAX_DESCRIPTION:
            raise forms.ValidationError(f"A description has at most {MAX_DESCRIPTION} characters.")
        return description

    def clean_new_organiser(self) -> User | None:
        if not (name := self.cleaned_data["new_organiser"]):
            return None
        user = find_user(name)
        if user is None or user.is_guest or not user.is_active:
            raise forms.ValidationError("No open account has this name.")
        return user


@admin.register(Club)
class ClubAdmin(CheapList):
    form = ClubAdminForm
    list_display = ("__str__", "members", "written_by", "created_at")
    list_select_related = ("written_by",)
    fields = ("name", "description", "written_by", "created_at", "members", "organisers", "new_organiser")
    readonly_fields = ("written_by", "created_at", "members", "organisers")
    ordering = ("-created_at", "pk")
    search_fields = ("name_key",)
    search_help_text = "Part of a club's name, or its id."
    delete_confirmation_template = "clubs/admin/delete.html"
    delete_selected_confirmation_template = "clubs/admin/delete_selected.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return listing.find_clubs(viewer_id=None).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Club], search_term: str
    ) -> tuple[QuerySet[Club], bool]:
        words = name_key(clean_line(search_term))
        return queryset.filter(Q(name_key__contains=words) | Q(pk=words)), False

    def members(self, club: Any) -> int:
        return int(club.member_count)

    def organisers(self, club: Club) -> str:
        return ", ".join(person.user.username for person in listing.people_of(club, Role.ORGANISER))

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        club = store.lock(obj.pk)
        changes = form.changes()
        texts = changes.get("name", club.name), changes.get("description", club.description)
        if texts != (club.name, club.description):
            club.name, club.description = texts
            club.written_by = cast(User, request.user)
            club.save()
        if organiser := form.cleaned_data["new_organiser"]:
            succession.appoint(club, organiser.pk, reason="appointed")

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        editing.delete_club(store.lock(obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            self.delete_model(request, club)
