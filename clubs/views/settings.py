"""The pages on which a club is created, edited and deleted."""

from typing import cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.auth.decorators import account_required
from accounts.models import User
from clubs import editing, roles
from clubs.forms import ClubForm
from clubs.models import Club
from clubs.views.pages import club_context
from clubs.views.refusals import REFUSALS, club_action, sentence_of, with_club


@account_required
def new_club(request: HttpRequest) -> HttpResponseBase:
    form = ClubForm(request.POST or None)
    if form.is_valid():
        try:
            club = editing.create_club(user=cast(User, request.user), **form.cleaned_data)
        except REFUSALS as error:
            form.add_error(None, sentence_of(error))
        else:
            messages.success(request, _("Your club is ready. Now invite its members."))
            return redirect("club_members", club.id)
    return render(request, "clubs/new.html", {"form": form})


@account_required
@with_club
def edit_club(request: HttpRequest, club: Club) -> HttpResponseBase:
    # After a POST the form is shown again with the refusal, so that what was typed is not lost.
    if request.method != "POST" and not roles.is_organiser(club.id, request.user.pk):
        raise PermissionDenied(_("Only an organiser of this club can do this."))
    form = ClubForm(request.POST or None, initial={"name": club.name, "description": club.description})
    if form.is_valid():
        changes = {field: form.cleaned_data[field] for field in form.changed_data}
        try:
            editing.edit_club(club_id=club.id, user=cast(User, request.user), **changes)
        except REFUSALS as error:
            form.add_error(None, sentence_of(error))
        else:
            return redirect(club)
    return render(request, "clubs/edit.html", {**club_context(request, club, "edit"), "form": form})


@club_action("club")
def delete_club(request: HttpRequest, club: Club, user: User) -> HttpResponseBase:
    editing.delete_as_organiser(club_id=club.id, user=user)
    messages.success(request, _("The club is deleted."))
    return redirect("clubs")
