"""What the result screen says to a player about their practice, and what it suggests next."""

from django.urls import reverse
from django.utils.translation import gettext

from games.catalogue import GAMES, LEVELS, Game
from games.core.table_options import rated_options
from games.models import Match, Seat, Start, Status
from games.refusals import Conflict, NotSeated
from games.rules import Json
from training import lessons
from training.models import PracticeGame
from training.practice import opponents, rating


def after_match(match: Match, user_id: int) -> Json:
    seat = match.seat_of(user_id)
    if seat is None:
        raise NotSeated("You have no seat in this match.")
    if match.status != Status.OVER:
        raise Conflict("This match has no result.")
    practice = _practice(match) if rating.lone_seat(match) else None
    return {"practice": practice, "next": _suggestion(match, seat, user_id)}


def _practice(match: Match) -> Json | None:
    game = PracticeGame.objects.filter(match_id=match.id).first()
    if match.start == Start.GIVEN or (game and game.hinted):
        return {"uncounted": "hints" if game else "position", "rating": None, "change": None}
    if game is None or match.annulled:
        return None
    return {"uncounted": None, "rating": game.rating_after, "change": game.rating_change}


def _suggestion(match: Match, seat: Seat, user_id: int) -> Json:
    game, is_alone = GAMES[match.game], rating.lone_seat(match) is not None
    if seat.place == 1 and is_alone:
        if opponent := opponents.next_opponent(rating.rating_of(user_id, game.name)):
            table = opponents.table_against(opponent, game, match.options, len(match.seat_list))
            is_again = opponent.name in rating.beaten_in(match) and match.start == Start.DEALT
            words = gettext("Beat %(name)s without hints") if is_again else gettext("Take on %(name)s")
            text = words % {"name": opponent.title}
            return _step("opponent", text, reverse("opponents"), table)
        return _step("ladder", gettext("Try the ladders, against people"), reverse("ladders"))
    was_easy = all(other is seat or other.level == LEVELS[0] for other in match.seat_list)
    if seat.place != 1 and was_easy and (found := _lesson_for(game, match.options, user_id)):
        text = gettext("Take the lesson “%(title)s”") % {"title": gettext(found.lesson.title)}
        return _step("lesson", text, reverse("lesson", args=found.key))
    if seat.place != 1 and game.analyst:
        url = reverse("replay", args=[match.id]) + "?tab=review"
        return _step("review", gettext("Try your costliest decisions again"), url)
    return _step("puzzle", gettext("Solve a puzzle"), reverse("puzzles"))


def _lesson_for(game: Game, options: Json, user_id: int) -> lessons.GameLesson | None:
    """The game's first unfinished lesson, from the chapter on the variant that was played if there is one."""
    finished = lessons.finished_by(user_id)
    left = [found for found in lessons.all_lessons() if found.game is game and found.key not in finished]
    variants = [
        ladder.title
        for ladder in game.ladders[1:]
        if options in rated_options(game, ladder)
        or options == game.rules.check_options(opponents.first_options(game, ladder))
    ]
    return min(left, key=lambda found: found.lesson.chapter not in variants, default=None)


def _step(kind: str, text: str, url: str, table: Json | None = None) -> Json:
    return {"kind": kind, "text": text, "url": url, "table": table}
