"""Each lesson can be finished by every accepted move, and does what its texts say."""

from fnmatch import fnmatchcase
from itertools import pairwise

import pytest

from games.core.lessons import OtherMove, play_lesson
from ravens.course import lessons
from ravens.course.lessons import LESSONS
from ravens.engine.actions.loki import CARD_FOR
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import TERRAINS
from ravens.engine.rules import RULES


def ways_through(lesson, moves=()):
    """For each accepted sequence of moves: the states from the start to the end."""
    states = [RULES.read_position(lesson.position)]
    states += [played[-1].state for played in play_lesson(RULES, lesson, moves)]
    if len(moves) == len(lesson.steps):
        yield states
        return
    step = lesson.steps[len(moves)]
    legal = [RULES.write_move(move) for move in RULES.legal(states[-1], lesson.seat)]
    assert step.move in legal
    assert all(any(fnmatchcase(move, pattern) for move in legal) for pattern in step.also)
    for move in legal:
        if any(fnmatchcase(move, pattern) for pattern in (step.move, *step.also)):
            yield from ways_through(lesson, (*moves, move))


def ahead(state, count, seat=0):
    return " ".join(TERRAINS[terrain] for terrain in state.ahead(seat)[:count])


def flown(states):
    """How many spaces nearer home each step has brought the learner."""
    left = [len(state.ahead(0)) for state in states]
    return [before - after for before, after in pairwise(left)]


def hand_size(state, seat=0):
    return sum(state.players[seat].hand)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_is_short_and_can_be_finished_on_a_full_board(lesson):
    assert list(ways_through(lesson))
    assert len(lesson.position["row"]) == 16
    assert 2 <= len(lesson.steps) <= 7
    assert max(len(text) for text in (lesson.conclusion, *(step.text for step in lesson.steps))) <= 220


def test_the_learner_plays_every_loki_action():
    assert {step.move.split()[0] for lesson in LESSONS for step in lesson.steps} >= set(CARD_FOR)


def test_a_legal_move_that_misses_the_point_is_refused():
    with pytest.raises(OtherMove):
        play_lesson(RULES, lessons.SWAP_SLIDE, ["swap 3 10"])


def test_flight():
    (states,) = ways_through(lessons.FLIGHT)
    assert ahead(states[0], 6) == "river snow snow snow wheat mountain"
    assert flown(states) == [1, 3, 1, 1]
    assert hand_size(states[3]) == 1


def test_drawing():
    for states in ways_through(lessons.DRAWING):
        assert ahead(states[1], 1) == "mountain"
        assert "fly" not in {move.action for move in RULES.legal(states[1], 0)}
        assert [hand_size(state) for state in states[-2:]] == [8, 7]
        assert RULES.to_act(states[-1]) == (1,)


def test_forward_and_back():
    (states,) = ways_through(lessons.FORWARD_BACK)
    assert ahead(states[0], 1) == "wheat"
    assert flown(states) == [1, 1, 0]
    assert ahead(states[-1], 99, seat=1) == "forest " + ahead(states[-2], 99, seat=1)


def test_rotate_and_remove():
    (states,) = ways_through(lessons.ROTATE_REMOVE)
    assert (ahead(states[0], 2), ahead(states[2], 2)) == ("forest snow", "wheat mountain")
    assert flown(states) == [0, 2, 2, 1]
    assert len(states[0].ahead(1)) - len(states[-1].ahead(1)) == 2


def test_swap_and_slide():
    ways = list(ways_through(lessons.SWAP_SLIDE))
    assert len(ways) == sum(land.startswith("river") for land in lessons.ROW) - 1
    for states in ways:
        assert (ahead(states[0], 2), ahead(states[2], 1)) == ("wheat river", "forest")
        assert flown(states) == [0, 2, 1, 1]


def test_extra_and_loop():
    for states in ways_through(lessons.EXTRA_LOOP):
        before, after = states[-2:]
        assert ahead(states[0], 1) == "forest"
        assert after.ahead(0) == before.ahead(0)
        assert len(after.ahead(1)) == len(before.ahead(1)) + 2


def test_the_last_turn():
    for states in ways_through(lessons.LAST_TURN):
        start, end = states[0], states[-1]
        assert start.is_last_turn()
        assert ahead(start, 9) == "wheat forest wheat snow"
        assert hand_size(start) - len(runs_in(start.ahead(0))) == hand_size(start, seat=1) == 2
        assert (hand_size(end), RULES.places(end)) == (3, [1, 2])
