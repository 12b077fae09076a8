"""Whatever the readers are given, they answer or refuse cleanly."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catan.engine import RULES
from catan.engine.notation.move_text import EXAMPLES
from catan.engine.state import PHASES
from games.chance import QuickChance
from games.rules import BadOptions, BadPosition, IllegalMove, UnreadableMove
from tests.catan.random_play import random_game
from tests.catan.scenario import RESOURCES

pytestmark = pytest.mark.slow

fuzz = settings(
    max_examples=400, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
words = st.sampled_from(
    [
        *RESOURCES,
        *PHASES,
        "for",
        "any",
        "D4",
        "A1",
        "D4:12",
        "D4:3",
        "A1:1",
        "0",
        "3",
        "knight",
        "gold 8",
        "island",
    ]
)
scalars = (
    st.none()
    | st.booleans()
    | st.integers(-1, 20)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | words
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


def some_state(data):
    seed = data.draw(st.sampled_from((1, 2, 3, 12, 17)))
    by_phase = {step.after.phase: step.after for step in random_game(seed)}
    return by_phase[data.draw(st.sampled_from(sorted(by_phase)))]


@fuzz
@given(
    st.text()
    | st.builds(
        lambda kind, rest: " ".join([kind, *rest]),
        st.sampled_from(list(EXAMPLES)),
        st.lists(words, max_size=5),
    ),
    st.data(),
)
def test_moves(text, data):
    with suppress(UnreadableMove):
        move = RULES.read_move(text)
        assert RULES.read_move(RULES.write_move(move)) == move
        state = some_state(data).copy()
        with suppress(IllegalMove):
            RULES.apply(state, data.draw(st.integers(0, 4)), move, QuickChance(Random(0)))
        assert RULES.write_position(RULES.read_position(RULES.write_position(state))) == RULES.write_position(
            state
        )


@fuzz
@given(
    st.dictionaries(
        st.sampled_from(["catastrophes", "layout", "target", "rounds", "other"]), values, max_size=2
    )
)
def test_options(options):
    with suppress(BadOptions):
        checked = RULES.check_options(options)
        assert RULES.check_options(checked) == checked


@fuzz
@given(st.data())
def test_a_position_with_one_part_replaced_is_refused_or_can_be_played_on(data):
    root = {"position": json.loads(json.dumps(RULES.write_position(some_state(data))))}
    holder, key = root, "position"
    for _ in range(data.draw(st.integers(0, 4))):
        if (part := holder[key]) and isinstance(part, dict | list):
            holder, key = (
                part,
                data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))),
            )
    holder[key] = data.draw(values)
    try:
        state = RULES.read_position(root["position"])
    except BadPosition as refusal:
        assert str(refusal).endswith(".")
        return
    random = Random(0)
    for _ in range(10):
        for seat in RULES.to_act(state)[-1:]:
            json.dumps(RULES.view(state, seat))
            assert RULES.default_move(state, seat) in RULES.legal(state, seat)
            RULES.apply(state, seat, random.choice(RULES.legal(state, seat)), QuickChance(random), [])
