"""Tunes `hard`'s weights with an evolution strategy.

Each seat plays with randomly perturbed weights, and the weights move towards the perturbations that did well.
"""

from collections.abc import Iterator, Sequence
from math import exp, log
from random import Random
from statistics import fmean

from catan.bots.evaluation.yields import shares_of
from catan.bots.levels import HARD_SKILL
from catan.bots.planning_bot import PlanningBot
from catan.bots.weights import VARIANT_ONLY, Weights
from catan.engine import RULES
from catan.engine.board.board import DOTS
from catan.engine.board.geometry import indices_in
from catan.engine.options import LAYOUTS
from catan.engine.state import State
from games.bots.arena import Contest, play_match
from games.rules import Json

SEATS = 4
WEIGHT_NOISE = 0.35
"""The standard deviation of the noise that is added to a weight's logarithm."""
VARIANT_NOISE = 0.6
"""The same for the weights of Catastrophes, which decide so few moves that a small change would not show."""
UNUSED_BY_HARD = ("new_corners", "dike_credit")
WINS_PER_POINT = 0.1
LUCK_DECAY = 0.93
"""Luck is multiplied by this with each round, because a late card has less time to pay off."""


class DiceLuck:
    """Watches a match, and sums up how much more the dice paid each seat than their odds promised."""

    def __init__(self) -> None:
        self.luck = [0.0] * SEATS
        self._turn = (0, 0)

    def __call__(self, state: State) -> None:
        if not (state.rolled and state.dice) or self._turn == (state.round, state.turn):
            return
        self._turn, board = (state.round, state.turn), state.board
        for hex_ in indices_in(board.land & ~board.chipless):
            chip = board.chips[hex_]
            surprise = ((chip == sum(state.dice)) - DOTS[chip] / 36) * LUCK_DECAY**state.round
            for seat in state.seats:
                self.luck[seat] += surprise * shares_of(state, seat, hex_)


def evolve(start: Weights, options: Json, seeds: Sequence[int], rate: float) -> Iterator[Weights]:
    """Yields the weights after each match: in the second half their running mean, which is less noisy.

    With Catastrophes the matches alternate between the layouts, because one set of weights serves both.
    """
    names = [name for name in Weights._fields if options["catastrophes"] or name not in VARIANT_ONLY]
    names = [name for name in names if name not in UNUSED_BY_HARD]
    noises = [VARIANT_NOISE if name in VARIANT_ONLY else WEIGHT_NOISE for name in names]
    centre = [log(getattr(start, name)) for name in names]
    mean = centre.copy()
    luck_by_score, luck_squared = 0.0, 1.0

    def weights_at(logarithms: Sequence[float]) -> Weights:
        return start._replace(**{name: exp(value) for name, value in zip(names, logarithms, strict=True)})

    for played, seed in enumerate(seeds):
        random = Random(f"perturbations {seed}")
        perturbations = {str(seat): [random.gauss(0, noise) for noise in noises] for seat in range(SEATS)}
        entrants = []
        for name, perturbation in perturbations.items():
            weights = weights_at([value + step for value, step in zip(centre, perturbation, strict=True)])
            entrants.append((name, PlanningBot(HARD_SKILL, weights, weights)))
        dice = DiceLuck()
        layout = {"layout": LAYOUTS[played % len(LAYOUTS)]} if options["catastrophes"] else {}
        result = play_match(Contest(RULES, options | layout, entrants), seed, dice)
        if result.failures:
            raise RuntimeError(result.failures[0])
        scores = [win + WINS_PER_POINT * won for win, won in zip(result.wins(), result.points, strict=True)]
        for name, score, luck in zip(result.names, _centred(scores), _centred(dice.luck), strict=True):
            # Subtract the part of the score that the dice explain, using a running regression of scores on
            # luck.
            luck_by_score, luck_squared = luck_by_score + luck * score, luck_squared + luck * luck
            advantage = score - luck * luck_by_score / luck_squared
            centre = [
                value + rate * advantage * step * (WEIGHT_NOISE / noise)
                for value, step, noise in zip(centre, perturbations[name], noises, strict=True)
            ]
        averaged = max(1, played - len(seeds) // 2)
        mean = [old + (new - old) / averaged for old, new in zip(mean, centre, strict=True)]
        yield weights_at(mean)


def _centred(values: Sequence[float]) -> list[float]:
    return [value - fmean(values) for value in values]
