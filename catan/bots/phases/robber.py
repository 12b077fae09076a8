"""Where the robber hurts the leaders most, and whose hand is best to draw from."""

from catan.bots.decision import Mind, Ratings
from catan.bots.evaluation.yields import shares_of
from catan.bots.planning.development_cards import ROLLS_BLOCKED
from catan.engine.board.board import DOTS
from catan.engine.cards import ONE

CARD_WORTH = 0.2
"""A rival's card, in points."""


def rate_robberies(mind: Mind) -> Ratings:
    table, economy, weights = mind.table, mind.economy, mind.weights
    state, hand = table.state, table.hand
    worth = mind.planner.worth(hand)
    gains = [min(mind.planner.worth(hand + card) - worth, weights.finish) for card in ONE]
    loot: dict[int | None, float] = {None: 0.0}
    for seat in table.rivals:
        if held := table.players[seat]["hand_size"]:
            drawn = sum(gain * number for gain, number in zip(gains, mind.hands[seat], strict=True)) / held
            loot[seat] = weights.loot * drawn + CARD_WORTH * economy.threats[seat] / len(table.rivals)
    harm = {}
    for hex_ in {move.place for move in table.legal}:
        theirs = sum([economy.threats[seat] * shares_of(state, seat, hex_) for seat in table.rivals])
        shares = theirs - weights.own_hex * shares_of(state, table.seat, hex_)
        harm[hex_] = CARD_WORTH * shares * DOTS[state.board.chips[hex_]] * ROLLS_BLOCKED / 36
    return {move: harm[move.place] + loot[move.seat] for move in table.legal}
