"""Plays a lesson from its start. Pure Python."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from games.core.course import Lesson, Step
from games.core.notation import Line, legal_move_text, play_line, read_line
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
        steps.append(play_lines(rules, state, [own, *map(read_line, step.replies)]))
        state = steps[-1][-1].state
    return steps


def play_lines(rules: Rules[Any, Any], state: Any, lines: Iterable[Line]) -> list[Played]:
    """Each line must have its outcomes written."""
    played = []
    for line in lines:
        events: list[Event] = []
        state, canonical = play_line(rules, state, line, None, events)
        played.append(Played(canonical, events, state))
    return played


def _accepted(rules: Rules[Any, Any], state: Any, lesson: Lesson, step: Step, text: str) -> str:
    # If the move breaks a rule, the rule teaches more than the lesson's refusal would.
    spelt = legal_move_text(rules, state, lesson.seat, text)
    if spelt == step.move or _matches(spelt, step.also):
        return spelt
    for mistake in (*step.mistakes, *lesson.mistakes):
        if _matches(spelt, mistake.moves):
            raise OtherMove(mistake.reason)
    raise OtherMove("The rules allow that, but this lesson asks for something else.")


def _matches(move: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(move, pattern) for pattern in patterns)
