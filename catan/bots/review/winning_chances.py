"""Each seat's chance of winning: a softmax over features of its position, fitted to self-play."""

import json
from collections.abc import Sequence
from math import exp, sqrt
from pathlib import Path

from catan.bots.evaluation.economy import rolls_left
from catan.bots.evaluation.routes import corners_by_distance, free_sides, network_corners
from catan.bots.evaluation.yields import yields_of
from catan.bots.weights import Weights
from catan.engine.actions.building import open_corners
from catan.engine.actions.setup import placing_order
from catan.engine.actions.turns import roller
from catan.engine.cards import BRICK, GRAIN, KNIGHT, ORE, POINT, WOOD, count, size
from catan.engine.scoring import points, standing
from catan.engine.state import State

FITTED_PATH = Path(__file__).with_name("winning_chances.json")
FEATURES = (
    *("points", "dots", "city dots", "road dots", "kinds", "hand", "cards"),
    *("knights", "army", "trail", "road", "sites", "wait", "unplaced"),
)
"""Each feature has two coefficients: one for its value, and one for its value times the nearness of the end.
"""
_DEFAULT_WEIGHTS = Weights()


def read_fitted() -> dict[str, list[float]]:
    """The coefficients for the ladders `catan` and `catastrophes`, in the order of `features`."""
    fitted = json.loads(FITTED_PATH.read_bytes())
    return {
        name: [number for feature in FEATURES for number in by_feature[feature]]
        for name, by_feature in fitted.items()
    }


def features(state: State) -> list[list[float]]:
    variant = state.options.catastrophes
    yields = yields_of(
        state.board, variant * _DEFAULT_WEIGHTS.flood_discount, variant * _DEFAULT_WEIGHTS.drought_discount
    )
    incomes = [yields.income(state, seat) for seat in state.seats]
    scores = [points(state, seat) for seat in state.seats]
    nearness = 4 / sqrt(4 + rolls_left(state, scores, list(map(sum, incomes)), _DEFAULT_WEIGHTS))
    return [
        [
            value
            for feature in _seat_features(state, seat, incomes[seat])
            for value in (feature, feature * nearness)
        ]
        for seat in state.seats
    ]


def _seat_features(state: State, seat: int, income: Sequence[float]) -> list[float]:
    cards = state.cards[seat] + state.fresh[seat]
    armies = [
        played + count(held + fresh, KNIGHT)
        for played, held, fresh in zip(state.knights, state.cards, state.fresh, strict=True)
    ]
    near = sum(corners_by_distance(network_corners(state, seat), free_sides(state), state.built_corners, 2))
    setup = state.phase == "setup"
    return [
        points(state, seat),
        sum(income) / 10,
        min(income[ORE], 1.5 * income[GRAIN]) / 10,
        min(income[WOOD], income[BRICK]) / 10,
        sum(dots > 0 for dots in income),
        min(size(state.hands[seat]), 12) / 5,
        size(cards) - count(cards, POINT),
        max(-3, armies[seat] - max(3, *armies)),
        state.largest_army == seat,
        max(-4, state.road_lengths[seat] - max(5, *state.road_lengths)),
        state.longest_road == seat,
        sqrt((near & open_corners(state)).bit_count()),
        0 if setup else (seat - roller(state) - state.paired) % len(state.hands) / len(state.hands),
        placing_order(state)[state.built_corners.bit_count() :].count(seat) if setup else 0,
    ]


def softmax(rows: Sequence[Sequence[float]], coefficients: Sequence[float]) -> list[float]:
    scores = [sum([a * b for a, b in zip(row, coefficients, strict=True)]) for row in rows]
    odds = [exp(score - max(scores)) for score in scores]
    return [odd / sum(odds) for odd in odds]


def winning_chances(state: State, coefficients: Sequence[float]) -> list[float]:
    if state.phase == "over":
        places = standing(state)
        return [(place == 1) / places.count(1) for place in places]
    return softmax(features(state), coefficients)


def odds_per_point(state: State, coefficients: Sequence[float]) -> float:
    """How much one more point raises the logarithm of a seat's odds."""
    scored, weighted = max((row[0], row[1]) for row in features(state))
    return coefficients[0] + coefficients[1] * (weighted / scored if scored else 0.5)
