"""The invitation link: its page, its QR code, and replacing it."""

from typing import cast

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.decorators import has_account
from accounts.models import User
from clubs import editing, joining, roles
from clubs.models import Club
from clubs.views import remembered_links
from clubs.views.refusals import REFUSALS, club_action, sentence_of, with_club
from games.qr_code import qr_response


@never_cache
@with_club
def invitation_page(request: HttpRequest, club: Club, key: str) -> HttpResponseBase:
    """Only a POST joins, because messengers and other sites can make a browser fetch any address."""
    if roles.is_member(club.id, request.user.pk):
        if request.method == "GET":
            messages.info(request, _("You are already a member of this club."))
        return redirect(club)
    is_current, error = joining.is_current_key(club, key), None
    if request.method == "POST" and is_current and has_account(request):
        try:
            joining.join(club_id=club.id, user=cast(User, request.user), key=key)
        except REFUSALS as refusal:
            error = sentence_of(refusal)
        else:
            remembered_links.forget(request, club)
            messages.success(request, _("Welcome! You are now a member."))
            return redirect(club)
    elif is_current:
        remembered_links.remember(request, club)
    context = {
        "club": club,
        "is_current": is_current,
        "error": error,
        "has_account": has_account(request),
        "member_count": roles.active_memberships(club.id, *roles.MEMBER_ROLES).count(),
        "preview": {"title": str(club), "description": _("You are invited to join this club.")},
    }
    return render(request, "clubs/invitation.html", context, status=200 if is_current else 404)


@never_cache
@require_safe
@with_club
def qr_code(request: HttpRequest, club: Club, key: str) -> HttpResponse:
    if not joining.is_current_key(club, key):
        raise Http404
    return qr_response(request.build_absolute_uri(club.invitation_path))


@club_action("club_members")
def renew_link(request: HttpRequest, club: Club, user: User) -> None:
    editing.renew_link(club_id=club.id, user=user)
    messages.success(request, _("This is the new link. The old one no longer works."))
