"""Plays a lesson from its start. Pure Python."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from random import Random
from typing import Any, NamedTuple

from games.chance import QuickChance
from games.core.course import Lesson, Step
from games.core.notation import Line, play_line, read_line
from games.rules import Event, IllegalMove, Rules


class OtherMove(IllegalMove):
    code = "other_move"


class Played(NamedTuple):
    """One move, and the state after it."""

    line: Line
    events: list[Event]
    state: Any


def play_lesson(rules: Rules[Any, Any], lesson: Lesson, moves: Sequence[str]) -> list[list[Played]]:
    """For each of the learner's moves, that move and its prepared replies."""
    if len(moves) > len(lesson.steps):
        raise IllegalMove("This lesson is over.")
    state = rules.read_position(lesson.position)
    steps = []
    for step, text in zip(lesson.steps, moves, strict=False):
        own = Line(lesson.seat, _accepted(rules, state, lesson, step, text), step.outcomes.split())
        played = []
        for line in (own, *map(read_line, step.replies)):
            events: list[Event] = []
            state, line = play_line(rules, state, line, None, events)
            played.append(Played(line, events, state))
        steps.append(played)
    return steps


def _accepted(rules: Rules[Any, Any], state: Any, lesson: Lesson, step: Step, text: str) -> str:
    move = rules.read_move_for(state, text)
    # If the move breaks a rule, the rule teaches more than the lesson's refusal would.
    rules.apply(rules.copy(state), lesson.seat, move, QuickChance(Random(0)))
    spelt = rules.write_move(move)
    if spelt == step.move or _matches(spelt, step.also):
        return spelt
    for mistake in (*step.mistakes, *lesson.mistakes):
        if _matches(spelt, mistake.moves):
            raise OtherMove(mistake.reason)
    raise OtherMove("The rules allow that, but this lesson asks for something else.")


def _matches(move: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(move, pattern) for pattern in patterns)
