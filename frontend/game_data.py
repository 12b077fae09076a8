"""Descriptions of the games for scripts, in the active language."""

from functools import cache

from django.templatetags.static import static
from django.utils.translation import get_language, gettext

from frontend.titles import table_title
from games.catalogue import GAMES, Game, Option, Preset
from games.core.cast import CAST
from games.core.table_options import (
    naming_options,
    options_for_seats,
    orders_for,
    rated_options,
    with_defaults,
)
from games.rules import Json


def games_for_script() -> dict[str, Json]:
    return {
        name: {**_game(name, get_language()), "cover": static(f"{name}/cover.svg"), "levels": game.levels}
        for name, game in GAMES.items()
    }


def orders_for_script(game: Game, options: Json) -> list[Json]:
    return [
        {"name": order.name, "title": gettext(order.title), "per_seat": order.per_seat, "usual": order.usual}
        for order in orders_for(game, options)
    ]


def seat_choice(game: Game, options: Json, allowed: range | None) -> Json:
    """The numbers of seats to offer with these options, and the one that is chosen at first."""
    seats = [n for n in allowed or game.rules.seat_counts if options_for_seats(game, options, n) is not None]
    unchanged = [count for count in seats if count in game.rules.seat_counts_for(options)]
    return {"seats": seats, "usual_seats": max(unchanged or seats)}


@cache
def _game(name: str, language: str | None) -> Json:
    """Remembered for each language, as checking every preset's options would slow the front page."""
    game = GAMES[name]
    return {
        "name": name,
        "title": gettext(game.title),
        "seats": list(game.rules.seat_counts),
        "defaults": with_defaults(game, {}),
        "by_seats": {count: _following_seats(game, count) for count in game.rules.seat_counts},
        "naming": naming_options(game),
        "presets": [_preset(game, preset) for preset in game.presets],
        "options": [_option(option) for option in game.options],
        "ladders": [
            {"options": options, "seats": list(game.seat_counts_on(ladder))}
            for ladder in game.ladders
            for options in rated_options(game, ladder)
        ],
    }


def _following_seats(game: Game, count: int) -> Json:
    options = options_for_seats(game, with_defaults(game, {}), count) or {}
    return {one.name: options[one.name] for one in game.options if one.follows_seats and one.name in options}


def _preset(game: Game, preset: Preset) -> Json:
    options = game.rules.check_options(preset.options)
    choice = seat_choice(game, options, preset.seat_counts)
    return {
        "name": preset.name,
        "title": gettext(preset.title),
        "summary": gettext(preset.summary),
        "options": options,
        "table_title": table_title(game, options, choice["usual_seats"]),
        **choice,
    }


def _option(option: Option) -> Json:
    return {
        "name": option.name,
        "title": gettext(option.title),
        "help": gettext(option.help) if option.help else "",
        "choices": [[value, gettext(label)] for value, label in option.choices],
        "span": [option.span[0], option.span[-1]] if option.span else None,
        "follows_seats": option.follows_seats,
    }


def cast_for_script() -> dict[str, Json]:
    texts = ("about", "greeting", "on_winning", "on_losing")
    return {each.name: {text: gettext(getattr(each, text)) for text in texts} for each in CAST}
