"""Table chat. What spectators say reaches the players only when the match has ended.

Until then, in a rated match only spectators with an account can read it, because a visitor or a guest could
be a player in another window.
"""

from datetime import timedelta

import orjson
from django.db.models import Q
from django.utils import timezone
from django.utils.timesince import timeuntil

from accounts.characters import shows_something, without_stacked_marks
from accounts.limits import Limit
from accounts.models import User
from accounts.relations import ignored_by, ignoring
from accounts.user_text import clean_line
from games.matches.presentation import check_may_watch
from games.models import ChatMessage, Match, Status
from games.realtime import broadcast
from games.refusals import Forbidden, Malformed
from games.rules import Json

PHRASES = ("hello", "good_luck", "nice_move", "oops", "thanks", "well_played", "good_game", "one_moment")
MAX_LENGTH = 300
SHOWN = 200
MESSAGES = Limit("chat", 20, 30)


def say(*, match: Match, author: User, text: str = "", phrase: str = "", key: str = "") -> Json:
    """If the author has used this `key` at this table before, that message is returned and none is added."""
    check_may_watch(match, author.pk)
    check_not_silenced(author)
    if text and not shows_something(text):
        raise Malformed("This message has nothing visible in it.")
    text = clean_line(text)
    if bool(text) == bool(phrase):
        raise Malformed("A message has either “text” or a “phrase”.")
    if phrase and phrase not in PHRASES:
        raise Malformed("The phrases are: %(phrases)s.", phrases=", ".join(PHRASES))
    if len(text) > MAX_LENGTH:
        raise Malformed("A message has at most %(limit)d characters.", limit=MAX_LENGTH)
    MESSAGES.spend(author.pk)
    # Somebody who has left the match is a spectator now.
    spectator = match.status == Status.RUNNING and match.playing_seat(author.pk) is None
    said = {"text": text, "phrase": phrase, "spectator": spectator}
    if key:
        message, is_new = ChatMessage.objects.get_or_create(said, match=match, author=author, key=key)
        if not is_new:
            return _shown(message, match)
    else:
        message = ChatMessage.objects.create(match=match, author=author, **said)
    players = [seat.player_id for seat in match.seat_list if seat.player_id]
    private = match.status == Status.RUNNING and not match.spectators
    broadcast.publish_on_commit(
        broadcast.match_group(match.id),
        {
            "type": "notice",
            "frame": orjson.dumps({"type": "chat", "message": _shown(message, match)}).decode(),
            "except": [*ignoring(author.pk), *(players if spectator else ())],
            "only": [seat.user_id for seat in match.seat_list] if private else None,
            "accounts_only": spectator and bool(match.ladder),
        },
    )
    return _shown(message, match)


def check_not_silenced(author: User) -> None:
    if author.silenced_until and author.silenced_until > timezone.now():
        raise Forbidden(
            "A moderator has closed the chat to you. Time left: %(time)s.",
            time=timeuntil(author.silenced_until + timedelta(minutes=1)),
        )


def transcript(match: Match, user_id: int | None) -> list[Json]:
    check_may_watch(match, user_id)
    messages = match.chat.select_related("author").order_by("-id")
    if user_id:
        messages = messages.exclude(author__in=ignored_by(user_id))
    if not match.has_ended and match.playing_seat(user_id) is not None:
        messages = messages.filter(spectator=False)
    elif not match.has_ended and match.ladder and not has_account(user_id):
        messages = messages.filter(Q(spectator=False) | Q(author=user_id or 0))
    return [_shown(message, match) for message in reversed(messages[:SHOWN])]


def has_account(user_id: int | None) -> bool:
    return user_id is not None and User.objects.filter(pk=user_id, is_guest=False).exists()


def _shown(message: ChatMessage, match: Match) -> Json:
    seat = match.seat_of(message.author_id)
    return {
        "id": message.pk,
        "name": message.author.username,
        "guest": message.author.is_guest,
        "seat": seat.number if seat else None,
        "text": without_stacked_marks(message.text) or None,
        "phrase": message.phrase or None,
        "spectator": message.spectator,
        "said_at": message.said_at,
    }
