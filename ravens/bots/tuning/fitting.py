"""Fitting the evaluation, and the number of Loki cards to draw, to self-play."""

from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from games.bots.regression import fit_least_squares
from ravens.bots.evaluation import FEATURES, LOKI_FEATURES, Weights
from ravens.bots.linear_model import dot
from ravens.bots.planner import Effort
from ravens.bots.planning_bot import PlanningBot
from ravens.bots.tuning.self_play import final_lead, race, turn_ends
from ravens.engine.state import SEATS

FIRST_GUESS = {
    **dict.fromkeys(FEATURES, 0.0),
    **{name: 0.3 if name.endswith("late") else 1.6 for name in LOKI_FEATURES},
    "runs": -1.0,
    "their runs": 1.0,
    "flight cards": 0.55,
    "cards over the limit": -0.6,
}
FIRST_LOKI_WANTED = (3, 2, 0)
SELF_PLAY_EFFORT = Effort(depth=2, width=1)
TD_LAMBDA = 0.6
"""The share of a turn's target that comes from the next turn's target. The rest comes from its value."""
WEIGHT_NOISE = 0.25
"""The scale of the noise on each bot's weights, which makes self-play explore moves that it rates lower."""
RIDGE = 1.0


def bot_with_noise(weights: Weights, random: Random) -> PlanningBot:
    noisy = {
        name: value + random.gauss(0, WEIGHT_NOISE) * (2 if name in LOKI_FEATURES else 0.3)
        for name, value in weights.items()
    }
    wanted = tuple(max(0, count + random.choice((-1, 0, 0, 1))) for count in FIRST_LOKI_WANTED)
    return PlanningBot(SELF_PLAY_EFFORT, wanted, noisy)


def refit_evaluation(weights: Weights, games: int, random: Random) -> Weights:
    """One round of temporal-difference learning: play, then fit each turn's value to what followed it."""
    turns: list[list[list[float]]] = []
    leads: list[float] = []
    for _ in range(games):
        steps = race([bot_with_noise(weights, random) for _ in SEATS], random)
        ends = list(turn_ends(steps, weights))
        turns.append([features for _, features in ends])
        leads.append(final_lead(steps[-1][0], ends[-1][0].turn))
    rows = [row for game in turns for row in reversed(game)]
    fitted = [weights[name] for name in FEATURES]
    for _ in range(3):
        targets = []
        for game, target in zip(turns, leads, strict=True):
            for row in reversed(game):
                targets.append(target)
                # Turns alternate, so the turn before was the other seat's.
                target = -(TD_LAMBDA * target + (1 - TD_LAMBDA) * dot(row, fitted))
        fitted = fit_least_squares(rows, targets, RIDGE)
    return dict(zip(FEATURES, fitted, strict=True))


def best_loki_wanted(weights: Weights, games: int, random: Random) -> tuple[int, ...]:
    """Try each `loki_wanted` one step from the first guess. A change must gain two standard errors."""
    usual = PlanningBot(SELF_PLAY_EFFORT, FIRST_LOKI_WANTED, weights)
    gains: dict[tuple[int, ...], float] = {FIRST_LOKI_WANTED: 0.0}
    for third, step in product(range(len(FIRST_LOKI_WANTED)), (-1, 1)):
        wanted = tuple(count + step * (index == third) for index, count in enumerate(FIRST_LOKI_WANTED))
        if min(wanted) >= 0:
            rival = replace(usual, loki_wanted=wanted)
            leads = [final_lead(race([rival, usual], random)[-1][0], 0) for _ in range(games)]
            gains[wanted] = fmean(leads) - 2 * pstdev(leads) / sqrt(games)
    return max(gains, key=gains.__getitem__)
