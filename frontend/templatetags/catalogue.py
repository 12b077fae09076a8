"""Template tags that list the games and ladders, and format clocks."""

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from frontend.game_data import games_for_script
from frontend.titles import queue_title
from games.catalogue import GAMES, Game, ladders
from games.core.clocks import Clock

register = template.Library()


@register.simple_tag
def all_games() -> list[Game]:
    return list(GAMES.values())


@register.simple_tag
def games_script() -> SafeString:
    """What a script needs to list matches, as `pageData("games")`."""
    return json_script(games_for_script(), "games")


@register.simple_tag
def levels_script() -> SafeString:
    """The levels of each game's house bots, as `pageData("levels")`."""
    return json_script({name: game.levels for name, game in GAMES.items()}, "levels")


@register.simple_tag
def ladder_titles() -> dict[str, str]:
    return {name: queue_title(ladder) for name, (_, ladder) in ladders().items()}


@register.filter
def allowance(clock: Clock) -> str:
    times = {"seconds": clock.move, "minutes": (clock.reserve or 0) // 60}
    return gettext("%(seconds)s s + %(minutes)s min") % times
