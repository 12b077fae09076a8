"""The cast of house bots as a player meets it: whom they have beaten, and whom to play next."""

from django.templatetags.static import static
from django.utils.translation import gettext

from games.catalogue import GAMES, Game, Ladder
from games.core.cast import Character, cast_of
from games.rules import Json
from training.models import PracticeRating
from training.practice.rating import BOT_RATINGS


def opponent_summary(character: Character) -> Json:
    return {
        "name": character.name,
        "title": character.title,
        "level": character.level,
        "about": gettext(character.about),
        "rating": BOT_RATINGS[character.level],
        "portrait": static(character.portrait),
        "games": [game.name for game in GAMES.values() if character.level in game.levels],
    }


def next_opponent(rating: PracticeRating) -> Character | None:
    """An unbeaten bot one level above the highest that is beaten, or failing that of the highest level."""
    levels = GAMES[rating.game].levels
    beaten = [levels.index(one.level) for one in cast_of(levels) if one.name in rating.beaten]
    level = levels[min(max(beaten, default=-1) + 1, len(levels) - 1)]
    return next((one for one in cast_of([level]) if one.name not in rating.beaten), None)


def table_against(character: Character, game: Game, options: Json, seats: int) -> Json:
    """A request for a new table, at which bots of the same level fill the other seats."""
    others = [f"bot:{character.level}"] * (seats - 2)
    seat_words = ["me", f"bot:{character.name}", *others]
    return {"game": game.name, "options": options, "clock": "none", "seats": seat_words}


def first_options(game: Game, ladder: Ladder) -> Json:
    """Those that the ladder's card on the front page begins with."""
    return next((one.options for one in game.presets if one.name == ladder.first_preset), ladder.options)
