"""What a table's options mean for its seats, title, rating and standing orders. Pure Python."""

from games.catalogue import Game, Ladder, Order, Preset
from games.rules import Json


def with_defaults(game: Game, options: Json) -> Json:
    """A stored match's options, and the default of each that the game has gained since."""
    return game.rules.check_options({}) | options


def rated_options(game: Game, ladder: Ladder) -> list[Json]:
    return [game.rules.check_options(options) for options in (ladder.options, *ladder.also_rates)]


def options_for_seats(game: Game, options: Json, seats: int) -> Json | None:
    """These checked options, with those that follow the seats set to allow this many, if they can."""
    following = (option for option in game.options if option.follows_seats)
    changed = (options | {option.name: value} for option in following for value, _ in option.choices)
    return next((one for one in (options, *changed) if seats in game.rules.seat_counts_for(one)), None)


def naming_options(game: Game) -> list[str]:
    """The options that decide a table's title: all but those of the form on which all presets agree."""
    first, *others = (game.rules.check_options(preset.options) for preset in game.presets)
    shown = {option.name for option in game.options}
    return [
        name
        for name, value in first.items()
        if name not in shown or any(other.get(name) != value for other in others)
    ]


def preset_for(game: Game, options: Json, seats: int) -> Preset | None:
    """The preset after which a table is named."""
    options, names = with_defaults(game, options), naming_options(game)
    for preset in game.presets:
        own = game.rules.check_options(preset.options)
        fits = seats in (preset.seat_counts or game.rules.seat_counts)
        if fits and all(own.get(name) == options.get(name) for name in names):
            return preset
    return None


def orders_for(game: Game, options: Json) -> list[Order]:
    options = with_defaults(game, options)
    return [order for order in game.orders if order.needs.items() <= options.items()]
