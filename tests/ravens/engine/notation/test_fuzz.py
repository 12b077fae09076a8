"""Whatever the readers are given, they refuse it cleanly or return something that can be played on."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue import Observation
from games.chance import QuickChance
from games.rules import BadPosition, IllegalMove, UnreadableMove
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.scenario import LOKI, ROW, TERRAINS, player, position

pytestmark = pytest.mark.slow

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=300)
ACTIONS = ["fly", "forward", "back", "rotate", "remove", "swap", "slide", "loop", "lay", "draw", "discard"]
WORDS = [*TERRAINS, *LOKI, *ROW, "north", "south", "under", "gap", "loki", "0", "1", "2", "999", "N1", "S2+1"]

phrases = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=3).map(" ".join)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | phrases,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["raven", "hand", ""]), inner)
    ),
    max_leaves=6,
)
columns = st.builds("{}{}".format, st.sampled_from(ROW), st.sampled_from(["", "", " north", " south"]))
loops = st.builds("{} {} river/wheat".format, st.sampled_from(["north", "south"]), st.integers(1, 2))
players = st.fixed_dictionaries(
    {
        "raven": st.sampled_from(["start", "start", "N1", "S1", "N2", "S2"]),
        "hand": st.lists(st.sampled_from(TERRAINS + LOKI), max_size=8),
    }
)
tiny_positions = st.fixed_dictionaries(
    {
        "row": st.lists(columns | columns | st.just("gap"), min_size=1, max_size=4),
        "players": st.lists(players, min_size=2, max_size=2),
        "turn": st.integers(0, 1),
        "starter": st.integers(0, 1),
    },
    optional={
        "loops": st.lists(loops, max_size=2),
        "phase": st.sampled_from(["deal", "play", "draw", "discard", "over"]),
        "home": st.lists(st.booleans(), min_size=2, max_size=2),
    },
)
KEYS = list(RULES.write_position(RULES.read_position(position())))


def read_and_play_on(written):
    try:
        state = RULES.read_position(written)
    except BadPosition as refusal:
        assert str(refusal).endswith(".")
        return
    random = Random(0)
    for level in list(GAME.bots) * 2:
        written = RULES.write_position(state)
        assert RULES.write_position(RULES.read_position(written)) == written
        assert 0 <= GAME.analyst.chances(state)[0] <= 1
        assert (RULES.places(state) is None) == bool(RULES.to_act(state))
        for seat in RULES.to_act(state)[:1]:
            seen = Observation.of(RULES, state, seat, [])
            assert GAME.bots[level](seen, random) in seen.legal
            RULES.apply(state, seat, RULES.read_move(random.choice(seen.legal)), QuickChance(random), [])


@SEEDED
@given(st.text() | st.builds("{} {}".format, st.sampled_from(ACTIONS), phrases))
def test_any_text_is_a_move_or_refused(text):
    state = RULES.read_position(position(player("N1", " ".join(TERRAINS + LOKI)), player("S1")))
    legal = RULES.legal(state, 0)
    try:
        move = RULES.read_move(text)
        assert RULES.read_move(RULES.write_move(move)) == move
        RULES.apply(state, 0, move, QuickChance(Random(0)))
    except (UnreadableMove, IllegalMove) as refusal:
        assert str(refusal).endswith(".")
    else:
        assert move in legal


@SEEDED
@given(anything | st.builds(lambda key, value: position(**{key: value}), st.sampled_from(KEYS), anything))
def test_any_json_is_a_position_or_refused(written):
    read_and_play_on(written)


@SEEDED
@given(tiny_positions)
def test_tiny_and_unreachable_positions_can_be_played_on(written):
    read_and_play_on(written)
