"""Positions from whole matches, in which the network alone would misjudge a trade with the bank."""

import json
from pathlib import Path
from random import Random

from catan.bots.levels import EXPERT
from catan.engine import RULES
from games.catalogue import Observation
from games.chance import QuickChance


def turn_in(name):
    """The moves of a turn in which every offer is declined, and the hand that they leave."""
    state = RULES.read_position(json.loads((Path(__file__).parent / f"positions/{name}.json").read_text()))
    mover, history, moves = state.turn, [], []
    while state.turn == mover:
        seat = RULES.ready_seats(state)[0]
        move = EXPERT(Observation.of(RULES, state, seat, history), Random(0)) if seat == mover else "decline"
        moves.append(move)
        history.append([])
        RULES.apply(state, seat, RULES.read_move(move), QuickChance(Random(0)), history[-1])
    return moves, RULES.view(state, mover)["you"]["hand"]


def test_seven_useless_cards_are_not_left_to_a_seven():
    _, hand = turn_in("large_hand")
    assert sum(hand.values()) <= 7


def test_no_resource_goes_to_the_bank_and_comes_back_in_one_turn():
    moves, _ = turn_in("nothing_to_build")
    trades = [move.split()[1:] for move in moves if move.startswith("bank")]
    assert trades
    assert not any(taken == given for at, (given, _) in enumerate(trades) for _, taken in trades[at:])
