"""What a moderator may read about a report."""

from typing import NamedTuple

from accounts.models import User
from games import store
from games.models import ChatMessage, Match
from moderation.models import Report

MOST_MESSAGES = 500


class Evidence(NamedTuple):
    details: str
    match: Match | None
    chat: list[ChatMessage]
    withheld: bool
    """The moderator is playing in the match, and must not learn what its spectators say."""


def evidence_for(report: Report, moderator: User) -> Evidence:
    if not report.match_id:
        return Evidence(report.details, None, [], False)
    match = store.load(report.match_id)
    withheld = not match.has_ended and match.seat_of(moderator.pk) is not None
    messages = match.chat.select_related("author").order_by("-id")
    if withheld:
        messages = messages.filter(spectator=False)
    # The reporter's words may quote a spectator, or name a card in their own hand.
    details = "" if withheld and report.reporter_id != moderator.pk else report.details
    return Evidence(details, match, list(messages[:MOST_MESSAGES])[::-1], withheld)
