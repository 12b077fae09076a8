"""How many clicks a round costs a player who only rolls, ends the turn and answers the bots' offers."""

from collections import Counter
from functools import partial

import pytest

from catan.bots import BOTS
from catan.engine import RULES
from games.bots.arena import Contest, play_match

SEEDS = range(0, 40, 4)
"""With these seeds, the arena seats the entrants in the order given."""
ORDERS = {"none": [], "usual": ["decline_unaffordable"], "roll too": ["decline_unaffordable", "roll"]}


def clicks_per_round():
    """Seat 0 plays like `baseline`, which builds but declines every offer. Building is not counted."""
    entrants = [(level, BOTS[level]) for level in ("baseline", "normal", "normal", "normal")]
    clicks, rounds = Counter(), set()

    def watch(seed, state):
        if RULES.ready_seats(state)[0] != 0:
            return
        is_new_round = state.phase == "roll" and (seed, state.round) not in rounds
        if is_new_round:
            rounds.add((seed, state.round))
        if is_new_round or state.phase == "trade":
            for name, orders in ORDERS.items():
                # A round's first decision stands for its End turn as well.
                clicks[name] += is_new_round + (RULES.ordered_move(state, 0, orders) is None)

    for seed in SEEDS:
        play_match(Contest(RULES, RULES.check_options({}), entrants), seed, partial(watch, seed))
    return {name: round(total / len(rounds), 1) for name, total in clicks.items()}


@pytest.mark.slow
def test_standing_orders_save_clicks():
    assert clicks_per_round() == {"none": 3.7, "usual": 2.8, "roll too": 1.9}
