"""Fits how far a review trusts the network's chances, to the results of bots of mixed strength."""

from collections.abc import Iterable
from math import log
from random import Random

from catan.bots import ANALYST, BOTS
from catan.bots.review.winning_chances import calibrated_chances, network_chances
from catan.engine import RULES
from catan.engine.state import State
from games.bots.arena import Contest, play_match
from games.rules import Json

SAMPLED_SHARE = 0.08
"""The share of a match's positions that is kept for the fit."""
VARIANT_CAUTION = 0.9
"""Multiplies the fit for Catastrophes, which overstates a lead at a table of unequal players."""
Sample = tuple[list[float], list[float]]
"""The network's chance for each seat, and each seat's share of the win."""


def sample_match(options: Json, seed: int) -> list[Sample]:
    """Every fourth match has three seats."""
    random = Random(f"samples {seed}")
    levels = random.choices(("normal", "hard"), k=4 if seed % 4 else 3)
    forecasts = []

    def watch(state: State) -> None:
        if random.random() < SAMPLED_SHARE:
            forecasts.append(network_chances(ANALYST.bot.evaluator(), state))

    result = play_match(Contest(RULES, options, [(level, BOTS[level]) for level in levels]), seed, watch)
    return [(chances, result.wins()) for chances in forecasts]


def fit_confidence(options: Json, seeds: Iterable[int]) -> float:
    """By maximum likelihood, to two decimals."""
    samples = [sample for seed in seeds for sample in sample_match(options, seed)]

    def likelihood(confidence: float) -> float:
        return sum(
            won * log(chance)
            for chances, wins in samples
            for chance, won in zip(calibrated_chances(chances, confidence), wins, strict=True)
        )

    fitted = max((hundredths / 100 for hundredths in range(40, 201)), key=likelihood)
    return round(fitted * VARIANT_CAUTION, 2) if options.get("catastrophes") else fitted
