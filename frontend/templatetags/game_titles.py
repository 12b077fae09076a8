"""Template tags that describe games and their options, for the pages of lower apps."""

from django import template
from django.utils.translation import gettext

from frontend import game_data, titles
from games.catalogue import GAMES
from games.rules import Json

register = template.Library()


@register.simple_tag
def table_title(game: str, options: Json, seats: int) -> str:
    return titles.table_title(GAMES[game], options, seats) if game in GAMES else gettext(game)


@register.simple_tag
def option_differences(game: str, options: Json) -> list[titles.Difference]:
    return titles.differences(GAMES[game], options) if game in GAMES else []


@register.simple_tag
def games_for_script() -> dict[str, Json]:
    return game_data.games_for_script()
