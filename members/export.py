"""All that the site holds about one user."""

from typing import Any

from allauth.account.models import EmailAddress
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.relations import lists_of
from games.rules import Json
from ladder.models import LedgerEntry, Placing, Ticket
from moderation.models import Act
from moderation.notices import unread_by

_ACCOUNT = (
    *("email", "kind", "date_joined", "last_login", "seen_at", "language", "browser_language"),
    *("turn_mail", "reminded_at", "silenced_until"),
)
_SEAT = ("number", "place", "left", "rating", "rating_change")
_MATCH = ("game", "options", "ladder", "status", "ending", "annulled", "created_at", "started_at", "ended_at")


def everything_about(user: User, *, site: str) -> Json:
    """Nothing of a position, no hash, no note for the log alone, and neither reporter nor moderator."""
    notices = unread_by(user)
    warning = "\n".join(
        notice.text for notice in notices if notice.kind in ("warn", "silence", "past_silence")
    )
    account = {field: getattr(user, field) for field in _ACCOUNT}
    return {
        "exported_at": timezone.now(),
        "account": {"name": user.username, **account, "warning": warning.strip()},
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary")),
        "tokens": list(user.tokens.order_by("id").values("label", "created_at", "used_at")),
        **{title: [other.username for other in users] for title, users in lists_of(user).items()},
        "matches": _matches(user, site),
        "chat": list(user.chat_messages.order_by("id").values("match", "text", "phrase", "said_at")),
        "ladders": _ladders(user),
        "reports": list(
            user.reports_made.order_by("id").values(
                "match", "reason", "details", "created_at", "closed_at", name=F("accused__username")
            )
        ),
        "sanctions": [_act(act) for act in user.acts_received.exclude(kind=Act.Kind.DISMISS).order_by("id")],
        "unread_notices": [_act(notice.act) for notice in notices if notice.act],
    }


def _act(act: Act) -> Json:
    return {
        "kind": act.kind,
        "note": act.note_for_player,
        "match": act.match_id,
        "until": act.until,
        "created_at": act.created_at,
    }


def _matches(user: User, site: str) -> list[Json]:
    columns = {field: F(f"match__{field}") for field in _MATCH}
    matches = []
    for seat in user.seats.order_by("id").values("match", *_SEAT, **columns):
        row: Json = {"id": seat.pop("match"), "seat": seat.pop("number"), **seat}
        has_record = row["started_at"] and row["ended_at"]
        row["record"] = f"{site}/api/v1/matches/{row['id']}/record/" if has_record else None
        matches.append(row)
    return matches


def _ladders(user: User) -> Json:
    def rows(found: QuerySet[Any], *fields: str, **named: F) -> list[Json]:
        return list(found.order_by("pk").values(*fields, **named))

    entries, placings = (model.objects.filter(rating__user=user) for model in (LedgerEntry, Placing))
    return {
        "ratings": rows(user.ratings.all(), "ladder", "value", "games", "wins", "played_at"),
        "changes": rows(entries, "match", "before", "change", "annulled", ladder=F("rating__ladder")),
        "seasons": rows(placings, "ladder", "rank", "value", "games", starts_on=F("season__starts_on")),
        "totals": rows(user.game_totals.all(), "game", "played", "won", "drawn"),
        "rivals": rows(user.rivalries.all(), "played", "ahead", "behind", name=F("rival__username")),
        "lapses": rows(user.lapses.all(), "match", "kind", "noted_at", "forgiven"),
        "queue": rows(Ticket.objects.filter(user=user), "ladder", "clock", "since"),
    }
