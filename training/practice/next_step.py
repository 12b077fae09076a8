"""What the result screen says to a player about their practice, and what it suggests next."""

from django.urls import reverse
from django.utils.translation import gettext

from games.catalogue import GAMES, LEVELS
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
            text = gettext("Take on %(name)s") % {"name": opponent.title}
            return _step("opponent", text, reverse("opponents"), table)
        return _step("ladder", gettext("Try the ladders, against people"), reverse("ladders"))
    if seat.place != 1 and all(other is seat or other.level == LEVELS[0] for other in match.seat_list):
        finished = lessons.finished_by(user_id)
        for found in lessons.all_lessons():
            if found.game is game and found.key not in finished:
                text = gettext("Take the lesson “%(title)s”") % {"title": gettext(found.lesson.title)}
                return _step("lesson", text, reverse("lesson", args=found.key))
    if seat.place != 1 and game.analyst:
        url = reverse("replay", args=[match.id]) + "?tab=review"
        return _step("review", gettext("Try your costliest decisions again"), url)
    return _step("puzzle", gettext("Solve a puzzle"), reverse("puzzles"))


def _step(kind: str, text: str, url: str, table: Json | None = None) -> Json:
    return {"kind": kind, "text": text, "url": url, "table": table}
