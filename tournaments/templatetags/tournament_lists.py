"""Template tags with which other apps' pages list tournaments."""

from django import template

from accounts.models import User
from clubs.models import Club
from games.rules import Json
from tournaments import listing
from tournaments.models import Tournament

register = template.Library()

CLUB_EVENTS_SHOWN = 20
CLUB_RESULTS_SHOWN = 5


@register.simple_tag
def upcoming_tournaments(user: User) -> list[Tournament]:
    return listing.for_front_page(user.pk or 0)


@register.simple_tag
def club_tournaments(club: Club, user: User) -> list[Tournament]:
    visible = listing.visible_to(user.pk or 0).filter(club=club)
    unfinished = listing.soonest_first(visible, user.pk or 0)[:CLUB_EVENTS_SHOWN]
    return [*unfinished, *listing.latest_results(visible)[:CLUB_RESULTS_SHOWN]]


@register.simple_tag
def tournament_placings(person: User) -> list[Json]:
    return listing.placings_of(person.pk)
