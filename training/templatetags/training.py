"""The parts that training adds to the front page and to profiles."""

from typing import Any

from django import template

from accounts.models import User
from games.catalogue import GAMES
from games.core.cast import CAST
from training import lessons
from training.practice.opponents import opponent_summary
from training.progress import progress_of
from training.puzzles import solving

register = template.Library()


@register.inclusion_tag("training/parts/front_page.html", takes_context=True)
def front_page_training(context: template.RequestContext) -> dict[str, Any]:
    request = context.request
    finished = lessons.finished_by_visitor(request)
    following = lessons.next_lesson(finished)
    return {
        "lesson": following and following.summary(finished),
        "game": following and following.game,
        "has_begun": bool(finished),
        "daily": solving.daily(request.user.pk),
    }


@register.simple_tag
def training_progress(person: User) -> dict[str, Any] | None:
    progress = progress_of(person.pk)
    for rating in (*progress["puzzles"], *progress["practice"]):
        rating["title"] = GAMES[rating["game"]].title
    for rating in progress["practice"]:
        rating["bots"] = [opponent_summary(one) for one in CAST if one.name in rating["beaten"]]
    return (
        progress if progress["lessons"]["finished"] or progress["puzzles"] or progress["practice"] else None
    )
