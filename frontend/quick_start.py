"""The front page's cards that start a match. There is one for each ladder."""

from django.utils.translation import gettext

from frontend.game_data import seat_choice
from frontend.titles import queue_title
from games.catalogue import Game, Ladder, Preset
from games.core.table_options import preset_for
from games.rules import Json
from ladder.catalogue import SiteLadder, ladders_for
from ladder.templatetags.standings import cover


def quick_start_cards() -> list[Json]:
    return [_card(ladder) for ladder in ladders_for(bots=False)]


def _card(site_ladder: SiteLadder) -> Json:
    game, ladder = site_ladder.game, site_ladder.settings
    options = game.rules.check_options(ladder.options)
    preset = preset_for(game, options, site_ladder.seat_counts[-1]) or game.presets[0]
    is_base_game = ladder is game.ladders[0]
    return {
        "ladder": ladder.name,
        "game": game.name,
        "title": gettext(ladder.title),
        "queue_title": queue_title(ladder),
        "summary": gettext(game.summary if is_base_game else preset.summary),
        "rules_anchor": "" if is_base_game else f"#{ladder.name}",
        "cover": cover(site_ladder),
        "levels": game.levels,
        "ranked": site_ladder.description,
        "variants": _variants(game, ladder, options, preset),
        **seat_choice(game, options, preset.seat_counts),
    }


def _variants(game: Game, ladder: Ladder, options: Json, own: Preset) -> list[Json]:
    """What the card can start. Two variants are labelled by the option in which they differ."""
    first = next((preset for preset in game.presets if preset.name == ladder.first_preset), None)
    if first is None:
        return [{"preset": own.name, "options": options}]
    gentler = game.rules.check_options(first.options)
    return [
        {"preset": first.name, "options": gentler, "label": _label(game, gentler, options, first)},
        {"preset": own.name, "options": options, "label": _label(game, options, gentler, own)},
    ]


def _label(game: Game, options: Json, other: Json, preset: Preset) -> str:
    for option in game.options:
        for value, label in option.choices:
            if options.get(option.name) == value != other.get(option.name):
                return gettext(label)
    return gettext(preset.title)
