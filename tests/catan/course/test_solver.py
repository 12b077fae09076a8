"""The search for a win in one turn, in every phase and against a search that leaves nothing out."""

from random import Random

import pytest

from catan.course import CatanCourse
from catan.course.mining import turns_of
from catan.engine import RULES
from catan.engine.cards import size
from games.chance import QuickChance
from tests.catan.scenario import ISLAND, VARIANT, Scenario, zigzag

COURSE = CatanCourse()
SHORT = {"target": 3}
TWO_POINTS = {"settlements": ["C3:4", "E3:4"]}
LUCK_OR_SECRETS = ("end", "buy", "monopoly")


def solve(scenario, seat=0):
    before = scenario.position
    line = COURSE.solve(scenario.state, seat)
    assert scenario.position == before
    return line


def fewest_moves(state, seat):
    """By plain breadth-first search over the legal moves, with no bound on what could still be scored."""
    level, seen, moves = [state], set(), 0
    while level:
        if any(COURSE.is_solved(state, seat) for state in level):
            return moves
        following = []
        for before in level:
            for move in RULES.legal(before, seat):
                if move.kind in LUCK_OR_SECRETS:
                    continue
                reached = before.copy()
                RULES.apply(reached, seat, move, QuickChance(Random(0)))
                if move.kind == "robber":
                    reached.hands, reached.robber = before.hands.copy(), before.robber
                if (key := str(RULES.write_position(reached))) not in seen:
                    seen.add(key)
                    following.append(reached)
        level, moves = following, moves + 1
    return None


@pytest.mark.slow
@pytest.mark.parametrize("ladder", ["catan", "catastrophes"])
def test_the_solver_agrees_with_a_naive_search(ladder):
    """The target is lowered to just above the seat's points, so that many turns hold a win."""
    random, lengths = Random(ladder), []
    for seed in range(6):
        small = [state for state in turns_of(ladder, seed) if 4 <= size(state.hands[state.turn]) <= 7]
        for state in random.sample(small, 20):
            target = RULES.points(state)[state.turn] + random.choice((1, 1, 2, 3))
            state.options = state.options._replace(target=max(target, 3))
            line = COURSE.solve(state, state.turn)
            lengths.append(line and len(line))
            assert lengths[-1] == fewest_moves(state, state.turn), RULES.write_position(state)
    assert {None, 1, 2} < set(lengths)


def test_a_won_game_is_solved_for_the_winner_only():
    game = Scenario(TWO_POINTS | {"hand": {"grain": 2, "ore": 3}}, options=SHORT)
    assert not COURSE.is_solved(game.state, 0)
    game.play("0 city C3:4")
    assert [COURSE.is_solved(game.state, seat) for seat in (0, 1)] == [True, False]
    assert (solve(game), solve(game, 1)) == ([], None)


def test_nothing_wins_once_the_turn_has_ended():
    assert solve(Scenario(TWO_POINTS | {"hand": {"grain": 2, "ore": 3}}, options=SHORT).play("0 end")) is None


def test_an_offer_is_withdrawn_even_if_a_rival_has_accepted():
    game = Scenario(TWO_POINTS | {"hand": {"grain": 2, "ore": 3}}, {"hand": {"wool": 1}}, options=SHORT)
    assert solve(game.play("0 offer ore for wool", "1 accept")) == ["withdraw", "city C3:4"]


def test_neither_a_roll_nor_a_purchase_nor_a_monopoly_is_counted_on():
    assert solve(Scenario(TWO_POINTS | {"hand": {"grain": 2, "ore": 3}}, options=SHORT, phase="roll")) is None
    player = TWO_POINTS | {"hand": {"wool": 1, "grain": 2, "ore": 1}, "cards": ["monopoly"]}
    assert solve(Scenario(player, {"hand": {"ore": 5}}, options=SHORT, deck={"point": 5})) is None


def test_a_stolen_card_counts_only_once_it_is_in_the_hand():
    player = TWO_POINTS | {"hand": {"grain": 2, "ore": 2}, "cards": ["knight"]}
    game = Scenario(player, {"settlements": ["D5:4"], "hand": {"ore": 1}}, options=SHORT)
    assert solve(game) is None
    assert solve(game.play("0 knight")) is None
    assert solve(game.play("0 robber D5 1 = ore")) == ["city C3:4"]


def test_the_robber_robs_nobody_if_it_can():
    player = TWO_POINTS | {"hand": {"grain": 2, "ore": 3}, "cards": ["knight"]}
    game = Scenario(player, {"settlements": ["B2:4"], "hand": {"ore": 1}}, options=SHORT).play("0 knight")
    assert solve(game) == ["robber B4", "city C3:4"]


def test_cutting_a_rivals_road_takes_the_award():
    own = {"roads": [*zigzag("E", 5), "C3:3"], "hand": {"wood": 1, "brick": 1, "wool": 1, "grain": 1}}
    game = Scenario(own, {"roads": zigzag("C", 7)}, options=SHORT, longest_road=1)
    assert solve(game) == ["settle B3:6"]


def test_a_dike_can_raise_the_land_for_the_winning_settlement():
    hexes = dict.fromkeys(ISLAND) | dict.fromkeys(("C3", "C4", "D3", "E3", "E4"), "pasture")
    player = {
        "cities": ["C3:4"],
        "roads": ["D4:1"],
        "hand": {"wood": 3, "brick": 3, "wool": 1, "grain": 1, "ore": 1},
    }
    rival = {"settlements": ["C3:10", "C4:4", "C4:12", "D3:6"]}
    game = Scenario(player, rival, hexes=hexes, options=SHORT | VARIANT)
    assert solve(game) == ["dike D4:3", "road D4:3", "settle D4:4"]
