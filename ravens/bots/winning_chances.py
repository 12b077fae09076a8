"""Winning chances, from a whole state with both hands known, or from the value of a plan."""

from math import sqrt

from ravens.bots.evaluation import LOKI_FEATURES, OWN_FEATURES, STAGES, Evaluator, Weights, runs_to_finish
from ravens.bots.linear_model import dot, sigmoid
from ravens.bots.planner import HOME_FIRST, WON, Effort, Planner
from ravens.engine.actions.finish import winner
from ravens.engine.actions.loki import board_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import cards_to_discard, cards_to_draw
from ravens.engine.cards import EXTRA_LOOP, LOKI
from ravens.engine.state import SEATS, State

CHANCE_FEATURES = (
    *OWN_FEATURES,
    *LOKI_FEATURES,
    *(f"Loki pile, {stage}" for stage in STAGES),
    *("cards to draw", "to move", "starter", "can finish"),
)
FINISH_RUNS = 10
FINISH_EFFORT = Effort(depth=3, width=3)
LAST_TURN_SLOPE = 1.5
CHANCE_WITH_EXTRA = 0.2
"""The chance of winning a last turn that falls short with the cards in hand, but can still draw `extra`."""


def lead_scale(state: State) -> float:
    """A lead counts for more near the finish, as luck grows with the square root of the distance left."""
    return 1 / sqrt(2 + runs_to_finish(state))


def feature_differences(state: State, evaluation: Weights) -> list[float]:
    """Seat 0's advantage in each of the `CHANCE_FEATURES`, while neither raven is home."""
    first, second = (_seat_features(state, seat, evaluation) for seat in SEATS)
    scale = lead_scale(state)
    return [(a - b) * scale for a, b in zip(first, second, strict=True)]


def first_seat_chance(state: State, evaluation: Weights, weights: Weights) -> float:
    if state.phase == "over":
        return float(winner(state) == 0)
    if not state.is_last_turn():
        return sigmoid(
            dot(feature_differences(state, evaluation), [weights[name] for name in CHANCE_FEATURES])
        )
    seat = state.turn
    chance = chance_of_value(_finishing_value(state, seat, evaluation), state, 0)
    if state.extra or state.players[seat].hand[EXTRA_LOOP]:
        chance = max(chance, CHANCE_WITH_EXTRA)
    return 1 - chance if seat else chance


def chance_of_value(value: float, state: State, slope: float) -> float:
    if abs(value) >= WON * 0.9:
        return float(value > 0)
    if value > HOME_FIRST / 2:
        return sigmoid(LAST_TURN_SLOPE * (value - HOME_FIRST))
    return sigmoid(slope * value * lead_scale(state))


def _seat_features(state: State, seat: int, weights: Weights) -> list[float]:
    player, evaluator = state.players[seat], Evaluator(state, seat, weights)
    hand = tuple(player.hand)
    is_playing = state.phase in ("deal", "play", "loop") or state.extra
    to_move = (seat == state.turn) == is_playing
    is_near = to_move and evaluator.own_features(hand, state.ahead(seat))[0] <= FINISH_RUNS
    return [
        *evaluator.own_features(hand, state.ahead(seat)),
        *evaluator.loki_features(hand),
        *(sum(player.pile(LOKI)) * share for share in evaluator.stage),
        cards_to_draw(state, seat) - cards_to_discard(state, seat),
        to_move,
        seat == state.starter,
        is_near and _finishing_value(state, seat, weights) >= HOME_FIRST,
    ]


def _finishing_value(state: State, seat: int, weights: Weights) -> float:
    planner, hand = Planner(state, seat, weights), tuple(state.players[seat].hand)
    if state.phase != "loop":
        return planner.best_plan(state.board, hand, FINISH_EFFORT).value
    boards = (board_after(state.board, seat, move) for move in legal(state, seat))
    return planner.best_plan(
        max(boards, key=lambda board: planner.value(board, hand)), hand, FINISH_EFFORT
    ).value
