"""The games that can be taught."""

from games.catalogue import GAMES, Game, find_game
from games.core.course import Course
from games.refusals import NotFound
from games.rules import Refusal


def courses() -> list[tuple[Game, Course]]:
    return [(game, game.course) for game in GAMES.values() if game.course]


def find_course(name: str) -> tuple[Game, Course]:
    try:
        game = find_game(name)
    except Refusal as refusal:
        raise NotFound(refusal.key, **refusal.values) from None
    if game.course is None:
        raise NotFound("This game has no lessons or puzzles.")
    return game, game.course
