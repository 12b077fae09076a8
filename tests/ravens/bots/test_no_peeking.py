from random import Random

import pytest

from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.bots.advice import advice
from tests.ravens.random_play import random_game, with_other_secrets


@pytest.mark.parametrize("level", GAME.bots)
def test_advice_is_legal_and_ignores_the_other_hand(level):
    random, changed = Random(0), 0
    for state, line in list(random_game(3))[:-1:3]:
        clone = with_other_secrets(state, 1 - line.seat, random)
        changed += clone != state
        first, second = (
            advice(level, RULES.write_position(it), seed=7)[str(line.seat)] for it in (state, clone)
        )
        assert first == second
        assert first in RULES.legal_texts(state, line.seat)
    assert changed > 30
