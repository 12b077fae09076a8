"""How much a roll changed the winning chances, beyond the mean of all rolls.

Its mean is zero however poor the evaluation is. Subtracting it from a result removes most of the noise, so a
search needs far fewer samples.
"""

import numpy as np

from catan.bots.expert.evaluator import Chances, Evaluator
from catan.bots.expert.features.rows import Rows
from catan.bots.expert.outcomes import FixedChance
from catan.engine.actions.dice_deck import pairs_left
from catan.engine.actions.production import claims_on
from catan.engine.board.board import DESERT, DOTS
from catan.engine.board.geometry import hexes_at_corners
from catan.engine.cards import GRAIN, ONE, Cards, counts, pack, size
from catan.engine.catastrophes.effects import CATASTROPHES, roll_catastrophe
from catan.engine.state import State

NUMBERS = range(2, 13)
_ODDS = np.array([DOTS[number] or 6 for number in NUMBERS]) / 36


def luck_of_rolls(evaluator: Evaluator, state: State) -> Chances:
    """For a state before the roll: a line for each total from 2 to 12."""
    chances = evaluator.with_hands(Rows(state), [_hands_after(state, number) for number in NUMBERS])
    odds = _ODDS
    if state.dice_drawn:
        totals = list(map(sum, pairs_left(state.dice_drawn)))
        odds = np.array([totals.count(number) for number in NUMBERS]) / len(totals)
    luck: Chances = chances - odds @ chances
    return luck


def luck_of_catastrophe(evaluator: Evaluator, state: State, face: int, total: int) -> Chances:
    """The luck in the second roll after a double, judged on the state before the first."""
    exposed = CATASTROPHES[face - 1].exposed(state.board) & hexes_at_corners(state.built_corners)
    harmful = [number for number in NUMBERS if state.board.hexes_by_chip[number] & exposed]
    struck = [state.copy() for _ in harmful]
    for copy, number in zip(struck, harmful, strict=True):
        roll_catastrophe(copy, face, FixedChance(dice=(number // 2, number - number // 2)), None)
    spared, *others = evaluator.chances([state, *struck])
    by_number = dict(zip(harmful, others, strict=True))
    chances = np.array([by_number.get(number, spared) for number in NUMBERS])
    luck: Chances = chances[NUMBERS.index(total)] - _ODDS @ chances
    return luck


def _hands_after(state: State, number: int) -> dict[int, Cards]:
    """Roughly: gold and a stolen card count as grain, and a discard takes half of each kind."""
    hands: dict[int, Cards] = {}
    if number == 7:
        for seat, hand in enumerate(state.hands):
            if size(hand) > state.options.discard_limit:
                hands[seat] = pack([(held + kind % 2) // 2 for kind, held in enumerate(counts(hand))])
        hands[state.turn] = hands.get(state.turn, state.hands[state.turn]) + ONE[GRAIN]
        return hands
    for hex_, seat, terrain, due in claims_on(state, number):
        if hex_ != state.robber:
            hands[seat] = (
                hands.get(seat, state.hands[seat]) + due * ONE[terrain if terrain < DESERT else GRAIN]
            )
    return hands
