"""The buttons that change a membership."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from clubs import decisions, joining
from clubs.models import Club
from clubs.views.refusals import club_action


@club_action("club")
def apply(request: HttpRequest, club: Club, user: User) -> None:
    joining.join(club_id=club.id, user=user)


@club_action("club")
def leave(request: HttpRequest, club: Club, user: User) -> None:
    withdraws = "withdraw" in request.POST
    joining.leave(club_id=club.id, user=user, only_application=withdraws)
    messages.success(
        request, _("You have withdrawn your request.") if withdraws else _("You have left the club.")
    )


@club_action("club_members")
def decide(request: HttpRequest, club: Club, user: User) -> HttpResponseBase:
    name, action = request.POST.get("name", "")[:60], request.POST.get("action", "")
    decisions.decide(club_id=club.id, user=user, name=name, action=action)
    done = {
        "approve": _("%(name)s is now a member."),
        "decline": _("You declined %(name)s’s request."),
        "promote": _("%(name)s is now an organiser."),
        "demote": _("%(name)s is no longer an organiser."),
        "remove": _("%(name)s is removed, and cannot come back until you allow it."),
        "allow": _("%(name)s may join again."),
    }
    messages.success(request, done[action.strip().lower()] % {"name": name})
    # The form's address has the query of the list, so the organiser stays on the same page of it.
    return redirect(f"{reverse('club_members', args=[club.id])}?{request.GET.urlencode()}".rstrip("?"))
