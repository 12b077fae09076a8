"""Shipped puzzles, and ways to solve and to miss them."""

import orjson

from games.core.notation import read_line
from training.puzzles.collection import find_set


def by_rating(ladder):
    return sorted(find_set(ladder)[1], key=lambda puzzle: (puzzle.rating, puzzle.id))


def solution_of(puzzle):
    return [read_line(line).move for line in orjson.loads(puzzle.line)["solution"]]


def post(client, puzzle, action, **body):
    return client.post(f"/api/v1/puzzles/{puzzle.game}/{puzzle.id}/{action}/", body)


def solve(client, puzzle):
    return post(client, puzzle, "moves", moves=solution_of(puzzle)).json()


def miss(client, puzzle):
    return post(client, puzzle, "moves", moves=["end"]).json()
