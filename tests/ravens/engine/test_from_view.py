from ravens.engine.from_view import state_from_view
from ravens.engine.rules import RULES
from tests.ravens.random_play import random_game


def test_a_view_gives_back_all_but_the_other_hand():
    for state, line in list(random_game(1))[:-1]:
        view = RULES.view(state, line.seat)
        assert RULES.view(state_from_view(view), line.seat) == view
