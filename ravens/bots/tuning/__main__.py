"""Fits every number in `weights.py` by seeded self-play, from scratch: `python -m ravens.bots.tuning`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

from ravens.bots.evaluation import FEATURES, LOKI_FEATURES, Weights
from ravens.bots.planner import Effort
from ravens.bots.planning_bot import PlanningBot
from ravens.bots.regression import dot, least_squares, logistic
from ravens.bots.tuning.self_play import final_lead, race, turn_ends
from ravens.bots.winning_chances import CHANCE_FEATURES, feature_differences, lead_scale
from ravens.engine.actions.finish import leader_at_home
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
"""The share of a turn's target that comes from later turns' targets, not from the next one's worth."""
WEIGHT_NOISE = 0.25
"""The spread of the noise on each player's weights, so that self-play also tries what it thinks worse."""
RIDGE = 1.0


def bot_with_noise(weights: Weights, random: Random) -> PlanningBot:
    noisy = {
        name: value + random.gauss(0, WEIGHT_NOISE) * (2 if name in LOKI_FEATURES else 0.3)
        for name, value in weights.items()
    }
    wanted = tuple(max(0, count + random.choice((-1, 0, 0, 1))) for count in FIRST_LOKI_WANTED)
    return PlanningBot(SELF_PLAY_EFFORT, wanted, noisy)


def refit_evaluation(weights: Weights, games: int, random: Random) -> Weights:
    """One round of temporal-difference learning: play, then fit each turn's worth to what followed it."""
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
        fitted = least_squares(rows, targets, RIDGE)
    return dict(zip(FEATURES, fitted, strict=True))


def best_loki_wanted(weights: Weights, games: int, random: Random) -> tuple[int, ...]:
    """The Loki cards to draw up to: a step from the first guess, if that gains two standard errors."""
    usual = PlanningBot(SELF_PLAY_EFFORT, FIRST_LOKI_WANTED, weights)
    gains: dict[tuple[int, ...], float] = {FIRST_LOKI_WANTED: 0.0}
    for third, step in product(range(len(FIRST_LOKI_WANTED)), (-1, 1)):
        wanted = tuple(count + step * (index == third) for index, count in enumerate(FIRST_LOKI_WANTED))
        if min(wanted) >= 0:
            rival = replace(usual, loki_wanted=wanted)
            leads = [final_lead(race([rival, usual], random)[-1][0], 0) for _ in range(games)]
            gains[wanted] = fmean(leads) - 2 * pstdev(leads) / sqrt(games)
    return max(gains, key=gains.__getitem__)


def fit_chances(player: PlanningBot, games: int, random: Random) -> tuple[Weights, float]:
    """The weights of the `EDGES`, and the slope that turns a plan's worth into a chance."""
    weights = player.weights
    vector = [weights[name] for name in FEATURES]
    rows, wins, values, value_wins = [], [], [], []
    for _ in range(games):
        steps = race([player, player], random)
        leader = leader_at_home(steps[-1][0])
        won = [0.5 if leader is None else float(leader == seat) for seat in SEATS]
        for state, _ in steps[random.randrange(9) : -1 : 9]:
            if not state.is_last_turn():
                rows.append(feature_differences(state, weights))
                wins.append(won[0])
        for state, features in turn_ends(steps, weights):
            values.append([dot(features, vector) * lead_scale(state)])
            value_wins.append(won[state.turn])
    return dict(zip(CHANCE_FEATURES, logistic(rows, wins, RIDGE), strict=True)), logistic(
        values, value_wins, RIDGE
    )[0]


def source(player: PlanningBot, chances: Weights, slope: float) -> str:
    def as_source(name: str, weights: Weights) -> str:
        entries = "".join(f'    "{key}": {value:.3f},\n' for key, value in weights.items())
        return f"{name} = {{\n{entries}}}\n"

    head = '"""Written by `python -m ravens.bots.tuning`."""\n'
    rest = f"SLOPE = {slope:.3f}\nLOKI_WANTED = {player.loki_wanted}\n"
    return "\n".join([head, as_source("EVALUATION", player.weights), as_source("CHANCES", chances), rest])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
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
    given.output.write_text(source(player, *fit_chances(player, given.games, random)), encoding="utf-8")


if __name__ == "__main__":
    main()
