"""The lessons of all games, and who has finished which. A visitor's progress is kept in their session."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from accounts.limits import Limit, address_of
from games.catalogue import Game
from games.core.course import Lesson
from games.core.lessons import play_lesson
from games.refusals import NotFound
from games.rules import Json
from training.courses import courses, find_course
from training.frames import frames_of, table_of
from training.models import FinishedLesson

SESSION_KEY = "lessons"
NEW_SESSIONS = Limit("lesson_sessions", 600, 600)

Key = tuple[str, str]
"""The names of a game and of one of its lessons."""


class GameLesson(NamedTuple):
    game: Game
    lesson: Lesson

    @property
    def key(self) -> Key:
        return self.game.name, self.lesson.name

    def summary(self, finished: Collection[Key]) -> Json:
        return {
            "game": self.game.name,
            "name": self.lesson.name,
            "chapter": gettext(self.lesson.chapter),
            "title": gettext(self.lesson.title),
            "summary": gettext(self.lesson.summary),
            "url": reverse("lesson", args=self.key),
            "finished": self.key in finished,
        }

    def in_full(self, finished: Collection[Key]) -> Json:
        rules, lesson = self.game.rules, self.lesson
        return {
            **self.summary(finished),
            **table_of(rules, rules.read_position(lesson.position), lesson.seat),
            "steps": [{"text": gettext(step.text), "move": step.move} for step in lesson.steps],
            "conclusion": gettext(lesson.conclusion),
        }


def all_lessons() -> list[GameLesson]:
    return [GameLesson(game, lesson) for game, course in courses() for lesson in course.lessons()]


def find_lesson(game_name: str, name: str) -> GameLesson:
    game, course = find_course(game_name)
    for lesson in course.lessons():
        if lesson.name == name.strip().lower():
            return GameLesson(game, lesson)
    raise NotFound("There is no such lesson.")


def next_lesson(finished: Sequence[Key], after: Key | None = None) -> GameLesson | None:
    """The first unfinished lesson after the given one, or else after the one that was finished last."""
    lessons = all_lessons()
    keys = [found.key for found in lessons]
    last = after or (finished[-1] if finished else None)
    start = keys.index(last) + 1 if last in keys else 0
    return next((found for found in lessons[start:] + lessons[:start] if found.key not in finished), None)


def overview(request: HttpRequest) -> Json:
    finished = finished_by_visitor(request)
    following = next_lesson(finished)
    return {
        "lessons": [found.summary(finished) for found in all_lessons()],
        "next": following and following.summary(finished),
    }


def play(request: HttpRequest, found: GameLesson, moves: Sequence[str]) -> Json:
    """What the last of these moves brings about. The last step finishes the lesson."""
    game, lesson = found
    steps = play_lesson(game.rules, lesson, moves)
    answer = {"frames": frames_of(game.rules, steps[-1], lesson.seat), "finished": False, "next": None}
    if len(steps) < len(lesson.steps):
        return answer
    _finish(request, found.key)
    finished = finished_by_visitor(request)
    following = next_lesson(finished, found.key)
    return {**answer, "finished": True, "next": following and following.summary(finished)}


def finished_by(user_id: int) -> list[Key]:
    """In the order in which they were finished."""
    return list(FinishedLesson.objects.filter(user=user_id).order_by("pk").values_list("game", "lesson"))


def finished_by_visitor(request: HttpRequest) -> list[Key]:
    if request.user.pk:
        return finished_by(request.user.pk)
    return [(game, lesson) for game, lesson in request.session.get(SESSION_KEY, ())]


def store_finished(user_id: int, keys: Iterable[Sequence[str]]) -> None:
    rows = [FinishedLesson(user_id=user_id, game=game, lesson=lesson) for game, lesson in keys]
    FinishedLesson.objects.bulk_create(rows, ignore_conflicts=True)


def _finish(request: HttpRequest, key: Key) -> None:
    if request.user.pk:
        store_finished(request.user.pk, [key])
    elif key not in (finished := finished_by_visitor(request)):
        if not finished:
            NEW_SESSIONS.spend(address_of(request))
        request.session[SESSION_KEY] = [*finished, key]
