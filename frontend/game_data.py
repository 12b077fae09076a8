"""Descriptions of the games for templates and scripts, in the active language."""

from dataclasses import asdict
from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.translation import gettext

from frontend.titles import preset_of, table_title
from games.catalogue import GAMES, Game, Option, ladders
from games.rules import Json


def games_for_script() -> dict[str, Json]:
    return {
        game.name: {
            "name": game.name,
            "title": gettext(game.title),
            "cover": static(f"{game.name}/cover.svg"),
            "seats": list(game.rules.seat_counts),
            "presets": [
                {
                    "name": preset.name,
                    "title": gettext(preset.title),
                    "summary": gettext(preset.summary),
                    "options": (options := game.rules.check_options(preset.options)),
                    "table_title": table_title(game, options),
                }
                for preset in game.presets
            ],
            "options": [_option(option) for option in game.options],
            "ladders": [game.rules.check_options(ladder.options) for ladder in game.ladders],
        }
        for game in GAMES.values()
    }


def orders_for_script(game: Game) -> list[Json]:
    return [{**asdict(order), "title": gettext(order.title)} for order in game.orders]


def quick_start_cards() -> list[Json]:
    """The front page's cards that start a match. There is one for each ladder."""
    found = []
    for game, ladder in ladders().values():
        options = game.rules.check_options(ladder.options)
        preset = preset_of(game, options) or game.presets[0]
        found.append(
            {
                "ladder": ladder.name,
                "game": game.name,
                "preset": preset.name,
                "options": options,
                "title": gettext(ladder.title),
                "summary": gettext(game.summary if ladder is game.ladders[0] else preset.summary),
                "cover": static(_cover(game.name, ladder.name)),
                "fewest": game.rules.seat_counts[0],
                "most": game.rules.seat_counts[-1],
            }
        )
    return found


@cache
def _cover(game: str, ladder: str) -> str:
    own = f"{game}/cover-{ladder}.svg"
    return own if finders.find(own) else f"{game}/cover.svg"


def _option(option: Option) -> Json:
    return {
        "name": option.name,
        "title": gettext(option.title),
        "choices": [[value, gettext(label)] for value, label in option.choices],
        "span": [option.span[0], option.span[-1]] if option.span else None,
    }
