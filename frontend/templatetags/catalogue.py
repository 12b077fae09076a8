from django import template

from games.catalogue import GAMES, Game

register = template.Library()


@register.simple_tag
def all_games() -> list[Game]:
    return list(GAMES.values())
