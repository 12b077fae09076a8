"""Template filters that format players, rating changes and seasons."""

from functools import cache
from urllib.parse import quote

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.http import RFC3986_SUBDELIMS
from django.utils.translation import gettext

from games.models import Seat
from ladder.catalogue import SiteLadder
from ladder.models import Rating, Season

register = template.Library()

BADGES = {"gold": 1, "silver": 2, "bronze": 3, "ten": 10, "hundred": 100}
"""The lowest rank that still earns each badge."""


@register.filter
def badge(rank: int) -> str | None:
    return next((name for name, last_rank in BADGES.items() if rank <= last_rank), None)


@register.filter
def cover(ladder: SiteLadder) -> str:
    return cover_of(ladder.game.name, ladder.settings.name)


@register.simple_tag
def cover_of(game: str, ladder: str) -> str:
    return static(_cover_file(game, ladder))


@cache
def _cover_file(game: str, ladder: str) -> str:
    own = f"{game}/cover-{ladder}.svg"
    return own if finders.find(own) else f"{game}/cover.svg"


@register.filter
def player_link(holder: Rating | Seat) -> str:
    """A link to an account's profile, or a house bot's name."""
    if user := holder.user:
        return format_html('<a href="{}"><bdi>{}</bdi></a>', _profile_path(user.username), user)
    if isinstance(holder, Seat) and holder.character:
        return format_html('{} <small class="soft">({})</small>', holder.title, level_title(holder.level))
    return level_title(holder.level)


@register.filter
def level_title(level: str) -> str:
    return {
        "easy": gettext("Easy bot"),
        "normal": gettext("Normal bot"),
        "hard": gettext("Hard bot"),
        "expert": gettext("Expert bot"),
    }[level]


def _profile_path(name: str) -> str:
    """The same as `reverse("profile")`, which would take a tenth of the time of a page of standings."""
    return f"/players/{quote(name, safe=RFC3986_SUBDELIMS + '~:@')}/"


@register.filter
def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


@register.filter
def season_title(season: Season) -> str:
    return gettext("Season %(quarter)s of %(year)s") % {
        "quarter": season.quarter,
        "year": season.starts_on.year,
    }
