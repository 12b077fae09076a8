"""The shipped puzzles, and the script that mines them."""

import json
from collections import Counter

import pytest

from catan.course import PUZZLE_FILE, CatanCourse, mining
from catan.course.puzzles import THEME_RATINGS, obvious_line_wins, puzzle_at, themes_of
from catan.engine import RULES
from catan.engine.cards import DEVELOPMENTS, RESOURCES
from games.core.notation import play_line, read_line
from tests.catan.scenario import Scenario, zigzag

COURSE = CatanCourse()
PUZZLES = [json.loads(line) for line in PUZZLE_FILE.read_text().splitlines()]
SHORT = {"target": 3}
TWO_POINTS = {"settlements": ["C3:4", "E3:4"]}


def wins(position, solution):
    """A line that needed an outcome would be refused, because there is no generator."""
    state = RULES.read_position(position)
    [seat] = RULES.to_act(state)
    for line in solution:
        state, _ = play_line(RULES, state, read_line(line), None)
    return COURSE.is_solved(state, seat)


def with_other_secrets(position, resource):
    """The rivals hold as much of one resource as they can, and other development cards."""
    own = position["players"][position["turn"]]
    left = {name: 19 - own["hand"].get(name, 0) for name in sorted(RESOURCES, key=resource.__ne__)}
    pile = [name for name, count in left.items() for _ in range(count)]
    rivals = [player for player in position["players"] if player is not own]
    unseen = [*Counter(position["deck"]).elements(), *(card for rival in rivals for card in rival["cards"])]
    unseen.sort(key=lambda card: (DEVELOPMENTS.index(card) - RESOURCES.index(resource)) % 5)
    players = [
        player
        if player is own
        else player
        | {
            "hand": dict(Counter(pile.pop(0) for _ in range(sum(player["hand"].values())))),
            "cards": [unseen.pop(0) for _ in player["cards"]],
        }
        for player in position["players"]
    ]
    return position | {"players": players, "deck": dict(Counter(unseen))}


def test_there_are_enough_puzzles_from_easy_to_hard_each_on_its_own_board():
    for ladder, least in (("catan", 200), ("catastrophes", 100)):
        puzzles = [puzzle for puzzle in PUZZLES if puzzle["ladder"] == ladder]
        ratings = [puzzle["rating"] for puzzle in puzzles]
        assert len(puzzles) >= least
        assert sum(rating < 1000 for rating in ratings) >= 20
        assert sum(rating >= 1800 for rating in ratings) >= 5
        assert {puzzle["position"]["options"]["catastrophes"] for puzzle in puzzles} == {ladder != "catan"}
    assert len({puzzle["id"] for puzzle in PUZZLES}) == len(PUZZLES)
    assert len({str(puzzle["position"]["hexes"]) for puzzle in PUZZLES}) == len(PUZZLES)


def test_every_solution_wins_whatever_the_rivals_hold():
    for puzzle in PUZZLES:
        position = puzzle["position"]
        assert position["phase"] == "build"
        assert position["card_played"] or "monopoly" not in position["players"][position["turn"]]["cards"]
        for variation in (position, *(with_other_secrets(position, name) for name in RESOURCES)):
            assert wins(variation, puzzle["solution"]), puzzle["id"]


def test_the_obvious_line_fails_in_every_puzzle():
    assert not [
        puzzle["id"] for puzzle in PUZZLES if obvious_line_wins(RULES.read_position(puzzle["position"]))
    ]


def test_the_themes_are_varied():
    """Self-play almost never gives a win that has to cut a rival's road."""
    themes = set()
    for puzzle in PUZZLES:
        solution = tuple(RULES.read_move(read_line(line).move) for line in puzzle["solution"])
        themes |= themes_of(RULES.read_position(puzzle["position"]), solution)
    assert themes >= set(THEME_RATINGS) - {"cut road"}


@pytest.mark.slow
def test_a_sample_of_the_puzzles_is_proved_and_rated_again():
    for puzzle in PUZZLES[::20]:
        assert puzzle_at(RULES.read_position(puzzle["position"])).as_json() == puzzle


@pytest.mark.parametrize(
    ("player", "obvious"),
    [
        ({"hand": {"grain": 2, "ore": 3}}, True),
        ({"hand": {"wood": 2, "brick": 2}, "roads": zigzag("B", 3)}, True),
        ({"cards": ["knight"], "knights": 2}, True),
        ({"hand": {"grain": 6, "ore": 2}}, False),
    ],
)
def test_a_win_is_a_puzzle_only_if_it_is_not_obvious(player, obvious):
    state = Scenario(TWO_POINTS | player, options=SHORT).state
    assert COURSE.solve(state, 0)
    assert (obvious_line_wins(state), puzzle_at(state) is None) == (obvious, obvious)


@pytest.mark.parametrize(
    ("player", "rival", "keys"),
    [
        pytest.param({"cards": ["monopoly"]}, {}, {}, id="a monopoly"),
        pytest.param({}, {"hand": {"wood": 17}}, {}, id="the rival might hold all the ore"),
        pytest.param({}, {}, {"deck": {"point": 2}}, id="a purchase can't fail"),
        pytest.param(
            {"hand": {"wood": 16, "brick": 16, "grain": 6, "ore": 2}}, {}, {}, id="too large a tree"
        ),
    ],
)
def test_a_win_is_no_puzzle_if_it_could_not_be_judged_fairly_and_quickly(player, rival, keys):
    state = Scenario(
        TWO_POINTS | {"hand": {"grain": 6, "ore": 2}} | player, rival, options=SHORT, **keys
    ).state
    assert COURSE.solve(state, 0)
    assert puzzle_at(state) is None


@pytest.mark.slow
def test_the_miner_writes_the_same_winning_puzzles_each_time(tmp_path):
    files = [tmp_path / "first.jsonl", tmp_path / "second.jsonl"]
    for file in files:
        mining.main(["--games", "3", "--output", str(file)])
    assert files[0].read_text() == files[1].read_text()
    puzzles = [json.loads(line) for line in files[0].read_text().splitlines()]
    assert puzzles
    assert all(wins(puzzle["position"], puzzle["solution"]) for puzzle in puzzles)
