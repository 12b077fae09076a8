import pytest

from catan.engine import RULES
from catan.engine.cards import ONE_OF_EACH
from catan.engine.from_view import state_from_view
from tests.catan.random_play import SEEDS, random_game, snapshot


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_and_the_hidden_cards_make_up_the_whole_state(seed):
    for number, step in enumerate(random_game(seed)):
        state = step.after
        viewers = [None, *state.seats]
        viewer = viewers[number % len(viewers)]
        rebuilt = state_from_view(RULES.view(state, viewer))
        for seat in set(state.seats) - {viewer}:
            rebuilt.receive(seat, state.hands[seat])
            rebuilt.cards[seat], rebuilt.fresh[seat] = state.cards[seat], state.fresh[seat]
        rebuilt.deck += state.deck
        assert snapshot(rebuilt) == snapshot(state)


def test_hidden_cards_are_left_empty():
    state = next(step.after for step in random_game(0) if all(step.after.hands) and any(step.after.cards))
    rebuilt = state_from_view(RULES.view(state, None))
    assert not any([*rebuilt.hands, *rebuilt.cards, *rebuilt.fresh, rebuilt.deck])
    assert rebuilt.bank == 19 * ONE_OF_EACH
