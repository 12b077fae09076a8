import pickle
from random import Random

import pytest

from games.bots.arena import Contest, play_match
from games.catalogue import Observation
from games.chance import QuickChance
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.bots.advice import advice, turn
from tests.ravens.scenario import LOKI, play, player, position

LOKI_ACTIONS = {"forward", "back", "rotate", "remove", "swap", "slide", "extra", "loop"}
LONG = ["forest/snow", "wheat/mountain", "river/wheat", "wheat/forest", "snow/river", "mountain/wheat"]
strong_levels = pytest.mark.parametrize("level", ["hard", "expert"])


def places_after(level, start):
    return play(start, *(f"{start.get('turn', 0)} {move}" for move in turn(level, start)))["places"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.slow
def test_all_eight_loki_actions_get_used(level):
    used, bot = set(), GAME.bots[level]
    for seed in range(40):
        random = Random(seed)
        state = RULES.start(2, {}, chance := QuickChance(random))
        while (seats := RULES.to_act(state)) and not used >= LOKI_ACTIONS:
            move = RULES.read_move(bot(Observation.of(RULES, state, seats[0], []), random))
            used.add(move.action)
            RULES.apply(state, seats[0], move, chance)
    assert used >= LOKI_ACTIONS


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_run_is_made_before_it_is_flown(level):
    row = ["mountain/snow", "wheat/forest", "forest/river", "snow/forest", "river/wheat", "mountain/river"]
    start = position(player("S5", "forest rotate/remove"), player("N6"), row=row)
    assert turn(level, start) == ["rotate 3", "fly forest", "end"]


@strong_levels
def test_loki_cards_are_chained_to_get_home(level):
    start = position(
        player("S5", "rotate/remove rotate/remove swap/slide snow"), player("N6"), row=LONG, starter=1
    )
    assert places_after(level, start) == [1, 2]


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_the_last_turn_keeps_enough_cards_to_win_the_tie_break(level):
    # A pair would get home too, but with one card fewer, which is only a tie.
    start = position(player("S1", "snow"), player("N2", "river river forward/back"), turn=1)
    assert places_after(level, start) == [2, 1]


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize("hand", ["forest extra/loop", "snow extra/loop"])
def test_extra_is_played_in_a_last_turn_that_would_not_win(level, hand):
    start = position(player("S1", "snow"), player("N2", hand), turn=1)
    assert advice(level, start)["1"] == "extra"


@strong_levels
def test_a_new_race_is_preferred_to_a_loss(level):
    assert advice(level, position(player("S1"), player("N2", "forest"), turn=1))["1"] == "fly forest"


@strong_levels
def test_the_starter_hinders_the_last_turn_before_arriving(level):
    start = position(player("S2", "snow forward/back"), player("N2", "forest river river"))
    assert turn(level, start) == ["back", "fly snow"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_the_other_raven_is_not_handed_the_win(level):
    start = position(player("S4", "rotate/remove"), player("N2"))
    assert all(advice(level, start, seed=seed)["0"] != "remove 1" for seed in range(10))


@strong_levels
def test_a_huge_hand_is_planned_to_the_finish(level):
    row = [
        f"forest/{other}" if number % 2 else f"{other}/forest"
        for number, other in enumerate(["snow", "river"] * 4)
    ]
    hand = ["mountain", "river", "snow", "wheat"] * 5 + LOKI * 2
    assert places_after(level, position({"hand": hand}, row=row, starter=1)) == [1, 2]


@pytest.mark.parametrize(
    ("stronger", "weaker"), [("hard", "baseline"), ("normal", "baseline"), ("normal", "easy")]
)
@pytest.mark.slow
def test_the_levels_are_far_apart(stronger, weaker):
    bots = pickle.loads(pickle.dumps(GAME.bots))
    contest = Contest(RULES, {}, [(name, bots[name]) for name in (stronger, weaker)])
    results = [play_match(contest, seed) for seed in range(6)]
    assert not any(result.failures for result in results)
    assert sum(result.wins()[result.names.index(stronger)] for result in results) >= 5
