"""The training's simulator must see what the bot sees, and change the board as the engine does."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.features.rows import FEATURES, Rows
from catan.bots.expert.outcomes import FixedChance, after
from catan.engine import RULES
from catan.engine.catastrophes.effects import roll_catastrophe
from catan.engine.moves import CORNER_KINDS, SIDE_KINDS
from catan.tuning.expert.simulator import HIDDEN_LAYERS, MOVES, Simulator, first_indices
from games.chance import QuickChance
from games.core.network import Network
from tests.catan.random_play import SEEDS, random_game

pytestmark = pytest.mark.slow

NETWORK = Network.untrained([FEATURES, *HIDDEN_LAYERS], 3)
NETWORK.parameters[-2] *= 30


@pytest.fixture(scope="module")
def simulator():
    return Simulator(NETWORK)


def steps():
    return [step for seed in (*SEEDS[:6], *SEEDS[-6:]) for step in random_game(seed)]


def assert_alike(simulator, before, move, at, state):
    rows, chances = simulator.judge(before, move, at)
    expected = np.frombuffer(Rows(state).all(), np.float32).reshape(rows.shape)
    assert np.argwhere(abs(rows - expected) > 1e-4).tolist() == []
    assert chances == pytest.approx(Evaluator(NETWORK).chances([state])[0], abs=1e-4)


def test_the_features_and_chances_are_the_bots(simulator):
    for step in steps()[::7]:
        assert_alike(simulator, step.before, MOVES.index("end"), 0, step.before)


def test_purchases_do_what_they_do_in_the_engine(simulator):
    tried, random = Counter(), Random(0)
    for state in [step.before for step in steps() if step.before.phase == "build"][::2]:
        legal = list(RULES.legal(state, state.turn))
        by_kind = {move.kind: move for move in random.sample(legal, len(legal)) if move.kind in MOVES[:-1]}
        for kind, move in by_kind.items():
            expected, paid = after(state, state.turn, [move]), state.copy()
            paid.hands = expected.hands
            first = first_indices(state.board.grid)[
                1 if kind in CORNER_KINDS else 2 if kind in SIDE_KINDS else 0
            ]
            assert_alike(simulator, paid, MOVES.index(kind), move.place - first, expected)
            tried[kind] += 1
    assert len(tried) == 8


def test_catastrophes_do_what_they_do_in_the_engine(simulator):
    states = [step.before for step in steps() if step.before.options.catastrophes and step.before.rolled]
    random, changed = Random(0), Counter()
    for state in random.sample(states, 600):
        face, number, struck = random.randint(1, 6), random.choice((4, 5, 6, 8, 9, 10)), state.copy()
        roll_catastrophe(struck, face, FixedChance(dice=(number // 2, number - number // 2)), None)
        assert_alike(simulator, state, -face, number, struck)
        changed[face] += Rows(struck).all() != Rows(state).all()
    assert min(changed.values()) > 0


@pytest.mark.parametrize(("seats", "options"), [(2, {}), (4, {"catastrophes": True}), (5, {"size": "large"})])
def test_a_match_is_seeded_and_ends_with_a_result(simulator, seats, options):
    state = RULES.start(seats, RULES.check_options(options), QuickChance(Random(1)))
    match, again, other = (simulator.play(state, seed) for seed in (1, 1, 2))
    assert np.array_equal(match.rows, again.rows) and not np.array_equal(match.rows, other.rows)
    assert match.result.sum() == pytest.approx(1)
    assert match.luck.sum(axis=1) == pytest.approx(0, abs=1e-5)
