"""A tournament's chat. Its players and organisers write in it; a members' tournament hides it from others."""

from accounts.models import User
from accounts.relations import ignored_by
from accounts.user_text import clean_line
from games.chat import MAX_LENGTH, MESSAGES, SHOWN, check_not_silenced
from games.refusals import Forbidden, Malformed
from games.rules import Json
from tournaments import store
from tournaments.entries import is_admitted
from tournaments.models import EntryState, Message, Tournament
from tournaments.organising import may_manage


def may_write(tournament: Tournament, user_id: int | None) -> bool:
    entered = tournament.entries.filter(user=user_id or 0).exclude(state=EntryState.REMOVED)
    return entered.exists() or may_manage(tournament, user_id)


def say(*, tournament: Tournament, author: User, text: str, key: str = "") -> Json:
    """If the author has used this `key` here before, that message is returned and none is added."""
    if not (is_admitted(tournament, author.pk) and may_write(tournament, author.pk)):
        raise Forbidden("Only the players and the organiser can write here.")
    check_not_silenced(author)
    if not (text := clean_line(text)):
        raise Malformed("This message has nothing visible in it.")
    if len(text) > MAX_LENGTH:
        raise Malformed("A message has at most %(limit)d characters.", limit=MAX_LENGTH)
    MESSAGES.spend(author.pk)
    if key:
        message, _ = Message.objects.get_or_create(
            {"text": text}, tournament=tournament, author=author, key=key
        )
    else:
        message = Message.objects.create(tournament=tournament, author=author, text=text)
    store.announce(tournament, "chat")
    return _shown(message)


def transcript(tournament: Tournament, user_id: int | None, after: int = 0) -> list[Json]:
    if not is_admitted(tournament, user_id):
        raise Forbidden("This tournament is for the club’s members.")
    messages = tournament.chat.filter(pk__gt=after).select_related("author").order_by("-id")
    if user_id:
        messages = messages.exclude(author__in=ignored_by(user_id))
    return [_shown(message) for message in reversed(messages[:SHOWN])]


def _shown(message: Message) -> Json:
    author = message.author
    return {
        "id": message.pk,
        "name": author.username,
        "guest": author.is_guest,
        "text": message.text,
        "said_at": message.said_at,
    }
