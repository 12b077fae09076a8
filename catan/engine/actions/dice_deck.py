"""The deck of dice: a house rule that draws each roll for production from the 36 pairs."""

from collections.abc import Sequence
from itertools import product

from catan.engine.state import Dice, State
from games.chance import FACES
from games.rules import Chance

DRAWS_PER_DECK = 24
_FACES = range(1, 7)
_PAIRS = tuple(product(_FACES, _FACES))


def pairs_left(drawn: Sequence[Dice]) -> list[Dice]:
    return [pair for pair in _PAIRS if pair not in drawn]


def draw_dice(state: State, chance: Chance) -> Dice:
    left = pairs_left(state.dice_drawn)
    firsts = [first for first, _ in left]
    first = _FACES[chance.pick(FACES, [firsts.count(face) for face in _FACES])]
    second = _FACES[chance.pick(FACES, [left.count((first, face)) for face in _FACES])]
    drawn = (*state.dice_drawn, (first, second))
    state.dice_drawn = drawn if len(drawn) < DRAWS_PER_DECK else ()
    return first, second
