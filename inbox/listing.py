"""A user's notices, as the API and the export give them."""

from collections.abc import Sequence

from games.matches.listing import defer_positions, with_seats
from games.matches.presentation import summary
from games.models import Match
from games.rules import Json
from inbox.delivery import MAX_NOTICES
from inbox.models import Notice
from inbox.sentences import sentence_of, title_of
from inbox.topics import Wording, wordings_of


def notices_of(user_id: int, *, only_unread: bool = False) -> list[Notice]:
    """The newest first, with all that their sentences need."""
    rows = Notice.objects.filter(user=user_id).select_related("actor", "subject").order_by("-id")
    notices = list((rows.filter(read=False) if only_unread else rows)[:MAX_NOTICES])
    named = Match.objects.filter(pk__in=[notice.match_id for notice in notices if notice.match_id])
    matches = {match.id: match for match in with_seats(defer_positions(named))}
    for notice in notices:
        notice.match = matches.get(notice.match_id or "")
    return notices


def describe(notices: Sequence[Notice]) -> list[Json]:
    wordings = wordings_of(notices)
    return [_describe(notice, wordings.get(notice.pk)) for notice in notices]


def _describe(notice: Notice, wording: Wording | None) -> Json:
    match = notice.match
    return {
        "id": notice.pk,
        "kind": notice.kind,
        "actor": notice.actor.username if notice.actor else None,
        "subject": notice.subject.username if notice.subject else None,
        **(wording or Wording(title_of(notice), sentence_of(notice), None))._asdict(),
        "match": summary(match, notice.user_id) if match else None,
        "created_at": notice.created_at,
        "read": notice.read,
    }
