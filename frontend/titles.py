"""Translated titles for a table's game and options, taken from the game's catalogue entry."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.catalogue import Game, Ladder, Option
from games.core.table_options import preset_for, with_defaults
from games.rules import Json


class Difference(NamedTuple):
    """An option in which a table differs."""

    label: str
    help: str


def table_title(game: Game, options: Json, seats: int) -> str:
    preset = preset_for(game, options, seats)
    if preset is None or preset is game.presets[0]:
        return gettext(game.title)
    return f"{gettext(game.title)} · {gettext(preset.title)}"


def queue_title(ladder: Ladder) -> str:
    title = gettext(ladder.title)
    return f"{title} ({gettext(ladder.note)})" if ladder.note else title


def differences(game: Game, options: Json, base: Json | None = None) -> list[Difference]:
    """How `options` differ from `base`, or by default from the game's defaults."""
    base, options = with_defaults(game, base or {}), with_defaults(game, options)
    return [
        Difference(_label(option, options.get(option.name)), gettext(option.help) if option.help else "")
        for option in game.options
        if options.get(option.name) != base.get(option.name)
    ]


def _label(option: Option, value: object) -> str:
    if value is True:
        return gettext(option.title)
    choice = next((gettext(label) for one, label in option.choices if one == value), value)
    return gettext("%(option)s: %(value)s") % {"option": gettext(option.title), "value": choice}
