"""The pages of tournaments. Scripts draw whatever can change, from the API's answer."""

from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.decorators import account_required
from accounts.models import User
from clubs import roles
from clubs.models import Club
from clubs.views.pages import club_context, page_of
from clubs.views.refusals import with_club
from games import chat
from games.core import clocks
from games.refusals import NotFound
from tournaments import listing, models, organising, store
from tournaments.models import Tournament
from tournaments.presentation import in_full

UNFINISHED_SHOWN = 50
RESULTS_SHOWN = 15
LIMITS = {
    "name": models.MAX_NAME,
    "description": models.MAX_DESCRIPTION,
    "players": models.MAX_PLAYERS,
    "rounds": models.MAX_ROUNDS,
    "text": organising.MAX_TEXT,
    "chat": chat.MAX_LENGTH,
}


def find(tournament_id: str) -> Tournament:
    try:
        return store.load(tournament_id)
    except NotFound:
        raise Http404 from None


@never_cache
@require_safe
def overview(request: HttpRequest) -> HttpResponseBase:
    if club_id := request.GET.get("club", "").strip():
        return past_events_of_club(request, club_id)
    user_id = request.user.pk or 0
    visible = listing.visible_to(user_id)
    context = {
        "unfinished": listing.for_overview(user_id, UNFINISHED_SHOWN),
        "own_results": user_id and listing.ended(visible.filter(listing.own(user_id)))[:RESULTS_SHOWN],
        "results": listing.latest_results(visible.exclude(listing.own(user_id)))[:RESULTS_SHOWN],
    }
    return render(request, "tournaments/overview.html", context)


@with_club
def past_events_of_club(request: HttpRequest, club: Club) -> HttpResponse:
    ended = listing.ended(listing.visible_to(request.user.pk or 0).filter(club=club))
    context = {**club_context(request, club, "events"), "page": page_of(request, ended, RESULTS_SHOWN)}
    return render(request, "tournaments/past_club_events.html", context)


@require_safe
@account_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    context = {
        "clocks": clocks.PRESETS,
        "min_seconds": clocks.MIN_MOVE_SECONDS,
        "max_seconds": clocks.MAX_SECONDS,
        "max_minutes": clocks.MAX_SECONDS // 60,
        "limits": LIMITS,
        "clubs": roles.clubs_of(request.user.pk, organised=True),
        "chosen_club": request.GET.get("club", "").strip().lower(),
    }
    return render(request, "tournaments/new.html", context)


@never_cache
@require_safe
def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = find(tournament_id)
    viewer = request.user if isinstance(request.user, User) else None
    invitation = gettext("A tournament organised by %(name)s.") % {"name": tournament.organiser}
    context = {
        "tournament": tournament,
        "state": in_full(tournament, viewer),
        "limits": LIMITS,
        "preview": {"title": tournament.name, "description": invitation},
    }
    return render(request, "tournaments/tournament.html", context)


@never_cache
@require_safe
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """It is drawn as for a visitor, so that nobody's own notices appear on the wall."""
    tournament = find(tournament_id)
    context = {"tournament": tournament, "state": in_full(tournament, None), "user": AnonymousUser()}
    return render(request, "tournaments/projector.html", context)
