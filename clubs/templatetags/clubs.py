"""A club's emblem, and the parts that clubs add to other apps' pages."""

import zlib
from typing import Any

from django import template

from accounts.models import User
from clubs import roles, tables
from clubs.models import Club
from games.models import Match

register = template.Library()

COLOURS = 6
PATTERNS = 4


@register.inclusion_tag("clubs/parts/emblem.html")
def emblem(club: Club) -> dict[str, Any]:
    """A painted shield. Its look follows from the id, so a new name keeps it."""
    pattern, colour = divmod(zlib.crc32(club.id.encode()) % (COLOURS * PATTERNS), COLOURS)
    initial = next((character for character in club.name if character.isalnum()), "")
    return {"colour": colour, "pattern": pattern, "initial": initial.upper()[:1]}


@register.inclusion_tag("clubs/parts/club_choice.html", takes_context=True)
def club_choice(context: template.RequestContext) -> dict[str, Any]:
    """The field of the new-table form that keeps a table for a club's members."""
    request = context.request
    clubs = list(roles.clubs_of(request.user.pk)) if request.user.pk else []
    chosen = request.GET.get("club", "").strip().lower()
    return {"clubs": clubs, "chosen": chosen, "is_refused": chosen and all(c.id != chosen for c in clubs)}


@register.inclusion_tag("clubs/parts/table_note.html", takes_context=True)
def club_table_note(context: template.RequestContext, match: Match) -> dict[str, Any]:
    """Says in the waiting room whom a club's table is for."""
    is_waiting = match.source == tables.SOURCE and not match.started_at
    club = Club.objects.filter(pk=match.source_id).first() if is_waiting else None
    request = context.request
    return {"club": club, "request": request, "is_member": club and roles.is_member(club.id, request.user.pk)}


@register.inclusion_tag("clubs/parts/profile_clubs.html")
def profile_clubs(person: User) -> dict[str, Any]:
    return {"clubs": [] if person.is_guest else roles.clubs_of(person.pk).only("name")}
