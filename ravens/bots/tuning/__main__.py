"""Fits every number in ravens/bots/weights.py from scratch, by seeded self-play."""

from argparse import ArgumentParser
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean

from ravens.bots.evaluation import FEATURES, Weights
from ravens.bots.planning_bot import PlanningBot
from ravens.bots.tuning.fitting import (
    FIRST_GUESS,
    SELF_PLAY_EFFORT,
    best_loki_wanted,
    refit_evaluation,
)


def weights_module(player: PlanningBot) -> str:
    entries = "".join(f'    "{key}": {value:.3f},\n' for key, value in player.weights.items())
    head = '"""Written by `python -m ravens.bots.tuning`."""\n'
    return f"{head}\nEVALUATION = {{\n{entries}}}\n\nLOKI_WANTED = {player.loki_wanted}\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m ravens.bots.tuning", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=500, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "weights.py")
    given = parser.parse_args(arguments)
    if min(given.rounds, given.games) < 1:
        parser.error("--rounds and --games must be at least 1")
    random = Random(f"tuning {given.seed}")
    weights: Weights = FIRST_GUESS
    for number in range(1, given.rounds + 1):
        fitted = refit_evaluation(weights, given.games, random)
        change = fmean(abs(fitted[name] - weights[name]) for name in FEATURES)
        print(f"Round {number}: the weights moved by {change:.3f} on average.", flush=True)
        weights = fitted
    player = PlanningBot(SELF_PLAY_EFFORT, best_loki_wanted(weights, ceil(given.games / 3), random), weights)
    given.output.write_text(weights_module(player), encoding="utf-8")


if __name__ == "__main__":
    main()
