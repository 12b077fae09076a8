"""Translated titles for a table's game and options, taken from the game's catalogue entry."""

from django.utils.translation import gettext

from games.catalogue import Game, Preset
from games.rules import Json


def preset_of(game: Game, options: Json) -> Preset | None:
    return next((p for p in game.presets if game.rules.check_options(p.options) == options), None)


def table_title(game: Game, options: Json) -> str:
    preset = preset_of(game, options)
    if preset is None or preset is game.presets[0]:
        return gettext(game.title)
    return f"{gettext(game.title)} · {gettext(preset.title)}"


def unusual_options(game: Game, options: Json) -> list[str]:
    """Describe the options that differ from the defaults, unless they match a preset."""
    if preset_of(game, options):
        return []
    standard, found = game.rules.check_options({}), []
    for option in game.options:
        value = options.get(option.name)
        if value != standard.get(option.name):
            label = dict(option.choices).get(value)
            words = {"option": gettext(option.title), "value": gettext(label) if label else value}
            found.append(gettext("%(option)s: %(value)s") % words)
    return found
