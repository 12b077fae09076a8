"""The cast of house bots as a player meets it: whom they have beaten, and whom to play next."""

from django.templatetags.static import static
from django.utils.translation import gettext

from games.catalogue import LEVELS, Game, Ladder
from games.core.cast import CAST, Character
from games.rules import Json
from training.models import PracticeRating
from training.practice.rating import bot_rating


def opponent_summary(character: Character) -> Json:
    return {
        "name": character.name,
        "title": character.title,
        "level": character.level,
        "about": gettext(character.about),
        "rating": bot_rating(character.level),
        "portrait": static(character.portrait),
    }


def next_opponent(rating: PracticeRating) -> Character | None:
    """An unbeaten bot one level above the highest that is beaten, or failing that of the highest level."""
    highest = max((LEVELS.index(one.level) for one in CAST if one.name in rating.beaten), default=-1)
    level = LEVELS[min(highest + 1, len(LEVELS) - 1)]
    return next((one for one in CAST if one.level == level and one.name not in rating.beaten), None)


def table_against(character: Character, game: Game, options: Json, seats: int) -> Json:
    """A request for a new table, at which bots of the same level fill the other seats."""
    others = [f"bot:{character.level}"] * (seats - 2)
    seat_words = ["me", f"bot:{character.name}", *others]
    return {"game": game.name, "options": options, "clock": "none", "seats": seat_words}


def first_options(game: Game, ladder: Ladder) -> Json:
    """Those that the ladder's card on the front page begins with."""
    return next((one.options for one in game.presets if one.name == ladder.first_preset), ladder.options)
