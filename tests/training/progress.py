"""Gives a user a row in each of training's database tables."""

from tests.training.matches import against, finish
from tests.training.puzzles import solve
from training import lessons
from training.puzzles.collection import daily_puzzle
from training.puzzles.progress import today


def train(api, user):
    lessons.store_finished(user.pk, [lessons.all_lessons()[0].key])
    solve(api(user), daily_puzzle(today()))
    return finish(against(user, "tofa"), user, 1)
