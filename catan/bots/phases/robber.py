"""Scoring robber moves: which hex hurts the leaders most, and whose hand is best to steal from."""

from catan.bots.decision import Decision, MoveScores
from catan.bots.evaluation.yields import shares_of
from catan.bots.planning.development_cards import ROLLS_BLOCKED
from catan.engine.board.board import DOTS
from catan.engine.cards import ONE

CARD_VALUE = 0.2
"""The value of one of a rival's cards, in points."""


def card_gains(decision: Decision) -> list[float]:
    """What one more card of each resource would be worth."""
    hand, value = decision.seen.hand, decision.planner.value
    return [min(value(hand + card) - value(hand), decision.weights.win_bonus) for card in ONE]


def score_robberies(decision: Decision) -> MoveScores:
    seen, economy, weights = decision.seen, decision.economy, decision.weights
    state, gains = seen.state, card_gains(decision)
    steal_values: dict[int | None, float] = {None: 0.0}
    for seat in seen.rivals:
        if held := seen.players[seat]["hand_size"]:
            drawn = (
                sum(gain * number for gain, number in zip(gains, decision.hands[seat], strict=True)) / held
            )
            steal_values[seat] = weights.stolen_card * drawn + CARD_VALUE * economy.threats[seat] / len(
                seen.rivals
            )
    harm = {}
    for hex_ in {move.place for move in seen.legal}:
        theirs = sum([economy.threats[seat] * shares_of(state, seat, hex_) for seat in seen.rivals])
        shares = theirs - weights.own_hex * shares_of(state, seen.seat, hex_)
        harm[hex_] = CARD_VALUE * shares * DOTS[state.board.chips[hex_]] * ROLLS_BLOCKED / 36
    return {move: harm[move.place] + steal_values[move.seat] for move in seen.legal}
