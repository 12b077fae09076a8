"""The shipped puzzles, the solver and the miner."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from games.chance import QuickChance
from games.core.notation import play_line, read_line
from ravens.course import mining
from ravens.course.difficulty import Tree, obvious_line_wins
from ravens.engine.cards import CARDS, COPIES
from ravens.engine.rules import RULES
from ravens.game import GAME

COURSE = GAME.course
PUZZLES = [json.loads(line) for line in COURSE.puzzle_file().read_text().splitlines()]
ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]


def position(raven, hand, rival=None, **rest):
    return RULES.read_position({"row": ROW, "players": [{"raven": raven, "hand": hand}, rival or {}], **rest})


def after(state, seat, move):
    state = RULES.copy(state)
    RULES.apply(state, seat, move, QuickChance(Random(0)))
    return state


def naive_gets_home(state, seat, depth):
    """Tries every sequence of at most `depth` moves, and remembers nothing."""
    if COURSE.is_solved(state, seat):
        return True
    moves = [move for move in RULES.legal(state, seat) if move.action not in ("end", "draw")] if depth else []
    return any(naive_gets_home(after(state, seat, move), seat, depth - 1) for move in moves)


def test_there_are_enough_puzzles_from_easy_to_hard_with_every_action():
    assert len({puzzle["id"] for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    assert {puzzle["ladder"] for puzzle in PUZZLES} == {GAME.ladders[0].name}
    ratings = [puzzle["rating"] for puzzle in PUZZLES]
    assert sum(rating < 1000 for rating in ratings) >= 30
    assert sum(rating >= 1800 for rating in ratings) >= 15
    actions = Counter(line.split()[1] for puzzle in PUZZLES for line in puzzle["solution"])
    assert set(actions) >= {"fly", "forward", "rotate", "remove", "swap", "slide"}


def test_each_solution_flies_home_whatever_the_rival_holds():
    random = Random(1)
    for puzzle, is_dealt_anew in product(PUZZLES, (False, True)):
        state = RULES.read_position(puzzle["position"])
        (seat,) = RULES.to_act(state)
        rival = state.players[1 - seat]
        if is_dealt_anew:
            unplayed = [card for card in range(len(CARDS)) for _ in range(COPIES[card] - rival.used[card])]
            dealt = random.sample(unplayed, sum(rival.hand))
            rival.hand = [dealt.count(card) for card in range(len(CARDS))]
        for text in puzzle["solution"]:
            assert not COURSE.is_solved(state, seat)
            state, line = play_line(RULES, state, read_line(text), None, [])
            assert (line.seat, line.outcomes or []) == (seat, [])
        assert [player["home"] for player in RULES.public_view(state)["players"]] == [seat == 0, seat == 1]
        assert COURSE.solve(state, seat) == []


def test_the_obvious_line_fails_in_each():
    for puzzle in PUZZLES:
        state = RULES.read_position(puzzle["position"])
        assert not obvious_line_wins(state, state.turn), puzzle["id"]


@pytest.mark.parametrize(
    ("hand", "is_obvious"),
    [
        (["river", "mountain", "snow"], True),
        (["river", "wheat", "wheat", "forward/back"], True),
        (["river", "snow", "rotate/remove"], True),
        (["wheat", "river", "snow", "rotate/remove"], True),
        (["river", "mountain"], False),
    ],
)
def test_the_obvious_line_flies_and_turns_to_loki_when_stuck(hand, is_obvious):
    assert obvious_line_wins(position("S4", hand), 0) == is_obvious


@pytest.mark.slow
def test_solve_agrees_with_a_naive_search_after_any_move():
    random, results = Random(2), Counter()
    small = [puzzle for puzzle in PUZZLES if puzzle["rating"] < 1400]
    for puzzle in random.sample(small, 12):
        start = RULES.read_position(puzzle["position"])
        seat, legal = start.turn, RULES.legal(start, start.turn)
        for state in (start, *(after(start, seat, move) for move in random.sample(legal, 2))):
            before = RULES.write_position(state)
            line = COURSE.solve(state, seat)
            assert RULES.write_position(state) == before
            results[line is None] += 1
            if line is None:
                assert not naive_gets_home(state, seat, depth=7)
            elif line:
                assert naive_gets_home(state, seat, len(line))
                assert not naive_gets_home(state, seat, len(line) - 1)
    assert min(results[True], results[False]) >= 10


def test_pushing_the_rival_back_can_unlock_a_card():
    row = ["forest/snow", "river/snow", "snow/mountain", "wheat/snow", "river/snow", "mountain/wheat"]
    players = [{"raven": "S6", "hand": ["snow", "forward/back", "rotate/remove"]}, {"raven": "S3"}]
    state = RULES.read_position({"row": row, "players": players})
    assert COURSE.solve(state, 0) in (["back", "rotate 3", "fly snow"], ["back", "remove 3", "fly snow"])
    assert Tree(state, 0).wins(state)


@pytest.mark.parametrize("move", ["end", "extra", "loop"])
def test_nothing_is_solved_after_a_move_that_draws_cards(move):
    state = position("S2", ["snow", "extra/loop"])
    assert COURSE.solve(state, 0) == ["fly snow"]
    assert COURSE.solve(state, 1) is None
    assert COURSE.solve(after(state, 0, RULES.read_move(move)), 0) is None


@pytest.mark.parametrize(("cards", "line"), [(0, ["fly snow"]), (1, None), (2, None)])
def test_coming_home_second_counts_only_if_it_wins(cards, line):
    state = position("S2", ["snow", "river"], {"raven": "N1", "hand": ["wheat"] * cards}, starter=1)
    assert COURSE.solve(state, 0) == line


@pytest.mark.slow
def test_the_miner_gives_the_same_puzzles_for_the_same_seeds(tmp_path):
    files = [tmp_path / name for name in ("first", "second")]
    for file in files:
        mining.main(["--games", "4", "--seed", "70", "--output", str(file)])
    assert files[0].read_text() == files[1].read_text()
    mined = [json.loads(line) for line in files[0].read_text().splitlines()]
    assert mined
    assert all(mining.puzzle_from(RULES.read_position(puzzle["position"])) == puzzle for puzzle in mined)
