"""The puzzles that the games ship, the daily one, and the choice of the next."""

from collections.abc import Collection
from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import orjson
from django.urls import reverse

from games.catalogue import Game, Ladder, ladders
from games.refusals import NotFound
from training.courses import courses, find_course

DAILY_RATINGS = range(1000, 1700)
"""The daily puzzle is for everybody, so it is neither trivial nor among the hardest."""
NEAREST = 12
"""The next puzzle is drawn from this many that are closest to the player's rating."""


class Puzzle(NamedTuple):
    game: str
    id: str
    ladder: str
    rating: int
    line: bytes
    """Its line of the game's file. Parsed, all positions together would take many times the memory."""

    @property
    def url(self) -> str:
        return reverse("puzzle", args=[self.game, self.id])


@cache
def puzzles_of(game_name: str) -> dict[str, Puzzle]:
    game, course = find_course(game_name)
    puzzles = {}
    for line in course.puzzle_file().read_bytes().splitlines():
        fields = orjson.loads(line)
        puzzles[fields["id"]] = Puzzle(game.name, fields["id"], fields["ladder"], fields["rating"], line)
    return puzzles


def find_puzzle(game_name: str, puzzle_id: str) -> Puzzle:
    game, _ = find_course(game_name)
    puzzle = puzzles_of(game.name).get(puzzle_id.strip().lower())
    if puzzle is None:
        raise NotFound("There is no such puzzle.")
    return puzzle


def puzzle_sets() -> list[tuple[Game, Ladder, list[Puzzle]]]:
    """The ladders that have puzzles."""
    sets = [
        (game, ladder, [puzzle for puzzle in puzzles_of(game.name).values() if puzzle.ladder == ladder.name])
        for game, _ in courses()
        for ladder in game.ladders
    ]
    return [found for found in sets if found[2]]


def find_set(ladder_name: str) -> tuple[Game, list[Puzzle]]:
    sets = {ladder.name: (game, puzzles) for game, ladder, puzzles in puzzle_sets()}
    if (found := sets.get(ladder_name.strip().lower())) is None:
        raise NotFound("There are no such puzzles. The sets are: %(sets)s.", sets=", ".join(sets))
    return found


def ladder_of(puzzle: Puzzle) -> Ladder:
    return ladders()[puzzle.ladder][1]


@lru_cache(maxsize=4)
def daily_puzzle(day: date) -> Puzzle | None:
    """The sets take turns. Each goes through all its suitable puzzles before one comes again."""
    if not (sets := puzzle_sets()):
        return None
    turn, index = divmod(day.toordinal(), len(sets))
    puzzles = sets[index][2]
    suitable = sorted(puzzle for puzzle in puzzles if puzzle.rating in DAILY_RATINGS) or puzzles
    return suitable[turn % len(suitable)]


def choose(puzzles: list[Puzzle], rating: int, avoided: list[Collection[str]], random: Random) -> Puzzle:
    """Each collection of ids in `avoided` is left out in turn, unless that would leave nothing."""
    for ids in avoided:
        puzzles = [puzzle for puzzle in puzzles if puzzle.id not in ids] or puzzles
    return random.choice(sorted(puzzles, key=lambda puzzle: abs(puzzle.rating - rating))[:NEAREST])
