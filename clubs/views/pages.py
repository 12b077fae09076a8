"""The list of clubs, and a club's pages."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import presence
from accounts.auth.decorators import has_account
from accounts.models import User
from accounts.relations import kept_apart_from
from clubs import listing, roles, standings
from clubs.models import MAX_NAME, Club, Role
from clubs.views import remembered_links
from clubs.views.refusals import with_club
from ladder.catalogue import ladders_for
from ladder.standings.ranking import with_ranks
from ladder.views.parameters import ladder_or_404, page_in

ONLINE_SHOWN = 24


@require_safe
def club_list(request: HttpRequest) -> HttpResponse:
    viewer, query = request.user.pk, request.GET.get("q", "").strip()[:MAX_NAME]
    page = page_of(request, listing.find_clubs(viewer_id=viewer, query=query), listing.CLUBS_ON_A_PAGE)
    shows_own = viewer and not query and page.number == 1
    own = listing.find_clubs(viewer_id=viewer, mine=True) if shows_own else []
    return render(request, "clubs/list.html", {"page": page, "own": own, "query": query})


@never_cache
@require_safe
@with_club
def club_page(request: HttpRequest, club: Club) -> HttpResponse:
    if isinstance(request.user, User):
        presence.touch(request.user)  # Their socket is not open yet, and they expect to see themselves.
    online = listing.online_members(club, request.user.pk)
    context = {
        **club_context(request, club, "club"),
        "organisers": listing.people_of(club, Role.ORGANISER),
        "online": online[:ONLINE_SHOWN],
        "online_count": online.count(),
        "standings": standings.leaders_of(club, request.user.pk),
    }
    return render(request, "clubs/club.html", context)


@never_cache
@require_safe
@with_club
def members_page(request: HttpRequest, club: Club) -> HttpResponse:
    context = club_context(request, club, "members")
    shows_removed = context["is_organiser"] and request.GET.get("show") == "removed"
    people = listing.people_of(club, *([Role.REMOVED] if shows_removed else roles.MEMBER_ROLES))
    page = page_of(request, people, listing.PEOPLE_ON_A_PAGE)
    apart = kept_apart_from(request.user.pk)
    online = {person.user_id for person in page if presence.is_online(person.user)} - apart
    context |= {"page": page, "online_ids": online, "shows_removed": shows_removed}
    if context["is_organiser"]:
        context |= {
            "applicants": listing.people_of(club, Role.APPLICANT).order_by("since"),
            "organiser_count": roles.active_memberships(club.id, Role.ORGANISER).count(),
            "removed_count": roles.active_memberships(club.id, Role.REMOVED).count(),
            "link": request.build_absolute_uri(club.invitation_path),
        }
    return render(request, "clubs/members.html", context)


@require_safe
@with_club
def standings_page(request: HttpRequest, club: Club, name: str) -> HttpResponse:
    ladder = ladder_or_404(name)
    page = page_of(request, standings.ratings_of(club, ladder.name), listing.PEOPLE_ON_A_PAGE)
    context = {
        **club_context(request, club, "standings"),
        "ladder": ladder,
        "ladders": ladders_for(bots=ladder.for_bots),
        "page": page,
        "lines": with_ranks(list(page)),
    }
    return render(request, "clubs/standings.html", context)


def club_context(request: HttpRequest, club: Club, tab: str) -> dict[str, Any]:
    """What the head of each of a club's pages needs."""
    role = roles.role_of(club.id, request.user.pk)
    is_organiser = role == Role.ORGANISER
    return {
        "club": club,
        "tab": tab,
        "role": role,
        "has_account": has_account(request),
        "is_member": role in roles.MEMBER_ROLES,
        "is_organiser": is_organiser,
        "is_invited": role in (None, Role.APPLICANT) and remembered_links.is_invited(request, club),
        "member_count": roles.active_memberships(club.id, *roles.MEMBER_ROLES).count(),
        "applicant_count": is_organiser and roles.active_memberships(club.id, Role.APPLICANT).count(),
        "first_ladder": ladders_for(bots=False)[0].name,
    }


def page_of(request: HttpRequest, rows: QuerySet[Any, Any], size: int) -> "Page[Any]":
    pages = Paginator(rows, size)
    return pages.page(page_in(request, pages.num_pages))
