"""Fits the analyst's winning chances to the results of bots of mixed strength."""

from collections.abc import Iterable
from random import Random

from catan.bots import BOTS
from catan.bots.review.winning_chances import features
from catan.engine import RULES
from catan.engine.state import State
from games.bots.arena import Contest, play_match
from games.bots.regression import Choice, fit_softmax
from games.rules import Json

SAMPLED_SHARE = 0.04
"""The share of a match's positions that is kept for the fit."""
RIDGE = 20.0


def sample_match(options: Json, seed: int) -> list[Choice]:
    """Play a match and sample its positions, each with the result. Every fourth match has three seats."""
    random = Random(f"samples {seed}")
    levels = random.choices(("normal", "hard"), k=4 if seed % 4 else 3)
    positions = []

    def watch(state: State) -> None:
        if random.random() < SAMPLED_SHARE:
            positions.append(features(state))

    result = play_match(Contest(RULES, options, [(level, BOTS[level]) for level in levels]), seed, watch)
    return [(rows, result.wins()) for rows in positions]


def fit_coefficients(options: Json, seeds: Iterable[int]) -> list[float]:
    return fit_softmax([sample for seed in seeds for sample in sample_match(options, seed)], RIDGE)
