"""The pages for lessons, puzzles, opponents and trying a decision again."""

from collections.abc import Callable
from functools import wraps
from itertools import groupby
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue import GAMES, ladders
from games.core.cast import cast_of
from games.matches import store
from games.refusals import NotFound
from games.rules import Json
from training import lessons
from training.practice import opponents, rating
from training.puzzles import progress, solving
from training.puzzles.collection import daily_puzzle, find_puzzle


class Link(NamedTuple):
    url: str
    label: str


def page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Each of these pages shows progress, which must be fresh after the browser's back button too."""

    @never_cache
    @require_safe
    @wraps(view)
    def with_404(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except NotFound:
            raise Http404 from None

    return with_404


@page
def lesson_list(request: HttpRequest) -> HttpResponse:
    overview = lessons.overview(request)
    chapters = []
    for (game, title), group in groupby(overview["lessons"], lambda one: (one["game"], one["chapter"])):
        found = list(group)
        finished = sum(lesson["finished"] for lesson in found)
        # A chapter that is named like a ladder gets that ladder's picture.
        ladder = next((one.name for one in GAMES[game].ladders if gettext(one.title) == title), "")
        chapters.append(
            {"game": game, "ladder": ladder, "title": title, "lessons": found, "finished": finished}
        )
    return render(request, "training/lessons.html", {"chapters": chapters, "next": overview["next"]})


@page
def lesson_page(request: HttpRequest, game: str, name: str) -> HttpResponse:
    lesson = lessons.find_lesson(game, name).in_full(lessons.finished_by_visitor(request))
    return _table(request, "lesson", lesson["title"], lesson, Link(reverse("lessons"), gettext("Lessons")))


@page
def puzzle_list(request: HttpRequest) -> HttpResponse:
    return render(request, "training/puzzles.html", solving.overview(request.user.pk))


@page
def to_daily_puzzle(request: HttpRequest) -> HttpResponse:
    if (puzzle := daily_puzzle(progress.today())) is None:
        raise Http404
    return redirect(puzzle.url)


@page
def to_next_puzzle(request: HttpRequest, ladder: str) -> HttpResponse:
    return redirect(progress.next_puzzle(request.user.pk, ladder, request.GET.get("after", "")).url)


@page
def puzzle_page(request: HttpRequest, game: str, puzzle_id: str) -> HttpResponse:
    puzzle = solving.in_full(find_puzzle(game, puzzle_id), request.user.pk)
    heading = gettext("Puzzle: %(game)s") % {"game": puzzle["title"]}
    return _table(request, "puzzle", heading, puzzle, Link(reverse("puzzles"), gettext("Puzzles")))


@page
def opponent_list(request: HttpRequest) -> HttpResponse:
    choices = ladders()
    game, ladder = choices.get(request.GET.get("ladder", "").lower()) or next(iter(choices.values()))
    own = rating.rating_of(request.user.pk, game.name)
    options, seats = opponents.first_options(game, ladder), game.seat_counts_on(ladder)[-1]
    suggested = opponents.next_opponent(own)
    cast = [
        {
            **opponents.opponent_summary(character),
            "wins": own.beaten.get(character.name, 0),
            "is_next": character == suggested,
        }
        for character in cast_of(game.levels)
    ]
    context = {
        "ladders": [one for _, one in choices.values()],
        "ladder": ladder,
        "game": game,
        "seats": seats,
        "practice": rating.rating_summary(own),
        "cast": cast,
        "tables": {
            one.name: opponents.table_against(one, game, options, seats) for one in cast_of(game.levels)
        },
    }
    return render(request, "training/opponents.html", context)


@page
def retry_page(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    match = store.load(match_id)
    if not (match.has_ended and match.started_at):
        return redirect(match)
    if not (GAMES[match.game].analyst and 1 <= number <= match.version):
        raise Http404
    heading = gettext("Try move %(number)d again") % {"number": number}
    back = Link(f"{reverse('replay', args=[match.id])}?tab=review&move={number - 1}", gettext("Review"))
    return _table(request, "retry", heading, {"game": match.game, "id": match.id, "number": number}, back)


def _table(request: HttpRequest, kind: str, heading: str, data: Json, back: Link) -> HttpResponse:
    context = {
        "heading": heading,
        "boards": [data["game"]],
        "kind": kind,
        "script": f"training/{kind}.js",
        "page": data,
        "back": back,
        "rivals": [character.name for character in cast_of(["normal"])],
    }
    return render(request, "training/table.html", context)
