"""Runs in catanatron's own environment, and times it as `benchmarks.engine` times our engine.

Each line of input is a task and a seed. Each line of output is a count and the CPU seconds that it took.
"""

import sys
from time import process_time

from catanatron import Color, Game, RandomPlayer


def new_game(seed: int) -> Game:
    # Its generator is global, and takes a seed of 0 for none.
    return Game([RandomPlayer(color) for color in Color], seed=seed + 1)


def play(seed: int, games: int) -> tuple[int, float]:
    actions, seconds = 0, 0.0
    for number in range(games):
        game = new_game(seed * games + number)
        start = process_time()
        game.play()
        seconds += process_time() - start
        actions += len(game.state.actions)
    return actions, seconds


def copy(seed: int, copies: int, actions_in: int) -> tuple[int, float]:
    game = new_game(seed)
    while len(game.state.actions) < actions_in and game.winning_color() is None:
        game.play_tick()
    state = game.state
    start = process_time()
    for _ in range(copies):
        state.copy()
    return copies, process_time() - start


if __name__ == "__main__":
    for line in sys.stdin:
        task, *numbers = line.split()
        print(*(play if task == "play" else copy)(*map(int, numbers)), flush=True)
