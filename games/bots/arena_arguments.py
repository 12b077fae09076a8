"""Turns the words of the arena's command line into a contest. Pure Python."""

import math
import pkgutil
from collections.abc import Sequence

from games.bots.arena import Contest
from games.catalogue import GAMES, Bot, Game, ladders
from games.core.effort import AdjustableBot
from games.core.notation import read_document
from games.core.table_options import options_for_seats
from games.referee import check_seat_count
from games.rules import Json, Refusal


class BadArguments(Exception):
    """A fault in the command line, in English like the rest of `manage.py`."""


def read_contest(name: str, bots: Sequence[str], options: str = "{}", calibrate: bool = False) -> Contest:
    """`name` is a ladder or a game; `options`, in JSON, go over the ladder's own.

    An option that follows the seats, such as the board's size, follows the number of bots unless it is given.
    """
    game, settings = _find_setting(name.strip().lower())
    try:
        given = read_document(options.encode(errors="replace"))
        settings = game.rules.check_options({**settings, **given})
    except Refusal as refusal:
        raise BadArguments(f"--options: {refusal}") from None
    if not any(option.follows_seats and option.name in given for option in game.options):
        settings = options_for_seats(game, settings, len(bots)) or settings
    try:
        check_seat_count(game, len(bots), settings)
    except Refusal as refusal:
        raise BadArguments(f"{refusal} Name a bot for each seat.") from None
    if calibrate and game.analyst is None:
        raise BadArguments(f"{game.title} has no analyst to calibrate.")
    entrants = [_read_entrant(game, bot) for bot in bots]
    return Contest(game.rules, settings, entrants, game.analyst if calibrate else None)


def _find_setting(name: str) -> tuple[Game, Json]:
    if name in ladders():
        game, ladder = ladders()[name]
        return game, ladder.options
    if name in GAMES:
        return GAMES[name], {}
    raise BadArguments(
        f"There is no game or ladder “{name}”. Choose from: {', '.join({**GAMES, **ladders()})}."
    )


def _read_entrant(game: Game, word: str) -> tuple[str, Bot]:
    """`word` names a bot, perhaps with an effort, as in `expert@0.25`."""
    name, has_effort, number = word.partition("@")
    name, bot = _find_bot(game, name.strip())
    if not has_effort:
        return name, bot
    if not isinstance(bot, AdjustableBot):
        raise BadArguments(f"The bot “{name}” has no work budget, so it takes no effort.")
    try:
        effort = float(number)
    except ValueError:
        effort = math.nan
    if not 0 <= effort <= 1:
        raise BadArguments(f"An effort is a number from 0 to 1, as in {name}@0.25, not “{number}”.")
    return f"{name}@{effort:g}", bot.with_effort(effort)


def _find_bot(game: Game, name: str) -> tuple[str, Bot]:
    if name.lower() in game.bots:
        return name.lower(), game.bots[name.lower()]
    if ":" not in name:
        raise BadArguments(
            f"There is no bot “{name}”. Choose from: {', '.join(game.bots)}, or module:function."
        )
    try:
        bot = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise BadArguments(f"The bot “{name}” cannot be loaded: {error}.") from None
    if not callable(bot):
        raise BadArguments(f"The bot “{name}” is not a function.")
    return name, bot
