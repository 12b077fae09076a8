"""A lesson says what is wrong with the moves that tempt a learner."""

from fnmatch import fnmatchcase
from random import Random

import pytest

from catan.course import lessons as catan
from catan.course.lessons import mistakes as catan_mistakes
from catan.engine import RULES as CATAN
from games.chance import QuickChance
from games.core.lessons import OtherMove, play_lesson
from ravens.course import lessons as ravens
from ravens.course import mistakes as ravens_mistakes
from ravens.engine.cards import TERRAINS
from ravens.engine.rules import RULES as RAVENS

LESSONS = {
    lesson.name: (rules, lesson)
    for rules, course in ((CATAN, catan), (RAVENS, ravens))
    for lesson in course.LESSONS
}


def matches(move, patterns):
    return any(fnmatchcase(move, pattern) for pattern in patterns)


def state_before(name, number):
    rules, lesson = LESSONS[name]
    played = play_lesson(rules, lesson, [step.move for step in lesson.steps[:number]])
    return played[-1][-1].state if played else rules.read_position(lesson.position)


def refused_moves(name, number):
    rules, lesson = LESSONS[name]
    step = lesson.steps[number]
    legal = rules.legal_texts(state_before(name, number), lesson.seat)
    return [move for move in legal if not matches(move, (step.move, *step.also))]


def reason_for(name, number, move):
    rules, lesson = LESSONS[name]
    with pytest.raises(OtherMove) as refusal:
        play_lesson(rules, lesson, [*(step.move for step in lesson.steps[:number]), move])
    return refusal.value.sentence()


@pytest.mark.parametrize("name", LESSONS)
def test_an_early_end_and_the_right_action_in_the_wrong_place_have_reasons(name):
    lesson = LESSONS[name][1]
    for number, step in enumerate(lesson.steps):
        explained = [pattern for mistake in (*step.mistakes, *lesson.mistakes) for pattern in mistake.moves]
        for move in refused_moves(name, number):
            # A third flight card is as good as the Loki card that this step asks for.
            if move.split()[0] in ("end", step.move.split()[0]) and step.move != "draw loki":
                assert matches(move, explained), (number, move)


@pytest.mark.parametrize(
    ("name", "number", "move", "mistake"),
    [
        ("vaccination", 0, "vaccinate B1:4", catan_mistakes.SAFE_CITY),
        ("vaccination", 0, "end", catan_mistakes.EARLY_END),
        ("trading", 2, "offer grain for ore", catan_mistakes.OTHER_OFFER),
        ("robber", 2, "robber C3", catan_mistakes.BLOCKS_OWN_HEX),
        ("robber", 2, "robber B4", catan_mistakes.ROBS_NOBODY),
        ("rotate-remove", 2, "rotate 8", ravens_mistakes.ROTATES_TO_FOREST),
        ("rotate-remove", 2, "rotate 9", ravens_mistakes.OTHER_LAND_CARD),
    ],
)
def test_the_first_mistake_that_matches_gives_the_reason(name, number, move, mistake):
    assert reason_for(name, number, move) == mistake.reason


def test_any_other_move_gets_the_general_refusal():
    assert "asks for something else" in reason_for("trading", 1, "buy")


def after(name, number, move):
    rules, state = LESSONS[name][0], state_before(name, number)
    rules.apply(state, 0, rules.read_move_for(state, move), QuickChance(Random(0)))
    return state


@pytest.mark.parametrize(("name", "number", "dry"), [("irrigation", 0, "C4"), ("volcano", 1, "D4")])
def test_a_refused_road_really_brings_no_water(name, number, dry):
    roads = [move for move in refused_moves(name, number) if move.startswith("road")]
    assert roads
    assert [road for road in roads if dry in CATAN.view(after(name, number, road), 0)["you"]["watered"]] == []


def test_a_refused_loop_really_lengthens_the_learners_way():
    before = len(state_before("extra-loop", 5).ahead(0))
    ways = {len(after("extra-loop", 5, move).ahead(0)) for move in refused_moves("extra-loop", 5)}
    assert ways == {before + 2}


def test_the_refused_slide_really_brings_wheat():
    assert TERRAINS[after("swap-slide", 2, "slide 12 north").ahead(0)[0]] == "wheat"
