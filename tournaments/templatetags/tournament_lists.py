"""Template tags with which other apps' pages list tournaments."""

from django import template

from accounts.models import User
from clubs.models import Club
from games.rules import Json
from tournaments import listing
from tournaments.models import Status

register = template.Library()

CLUB_EVENTS_SHOWN = 20
CLUB_CANCELLED_SHOWN = 3
CLUB_RESULTS_SHOWN = 5


@register.simple_tag
def front_page_tournaments(user: User) -> listing.Unfinished:
    return listing.for_front_page(user.pk or 0)


@register.simple_tag
def club_tournaments(club: Club, user: User) -> dict[str, object]:
    visible = listing.visible_to(user.pk or 0).filter(club=club)
    ended = listing.ended(visible)
    cancelled = list(listing.recently_cancelled(visible)[:CLUB_CANCELLED_SHOWN])
    results = list(ended.filter(status=Status.OVER)[:CLUB_RESULTS_SHOWN])
    return {
        "planned": [*listing.unfinished(visible)[:CLUB_EVENTS_SHOWN], *cancelled],
        "results": results,
        "has_more": ended.count() > len(cancelled) + len(results),
    }


@register.simple_tag
def tournament_placings(person: User) -> list[Json]:
    return listing.placings_of(person.pk)
