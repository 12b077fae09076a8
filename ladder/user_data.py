"""What `ladder` stores about a user, for the export and deletion in `accounts.privacy`."""

from typing import Any

from django.db.models import F, QuerySet

from accounts.models import User
from accounts.privacy.registry import UserData, register
from games.rules import Json
from ladder.models import GameTotal, Lapse, LedgerEntry, Placing, Rating, Rivalry, Ticket


@register
class LadderData(UserData):
    exported = (GameTotal, Lapse, LedgerEntry, Placing, Rating, Rivalry, Ticket)
    erased = (Ticket,)
    """By `receivers.relist_account`, which also runs when an account is banned."""
    kept = dict.fromkeys(
        (GameTotal, Lapse, LedgerEntry, Placing, Rating, Rivalry),
        "It follows from the matches, which are kept, and annulling one of them must still work.",
    )

    def export(self, user: User) -> Json:
        entries, placings = (model.objects.filter(rating__user=user) for model in (LedgerEntry, Placing))
        sections = {
            "ratings": _rows(user.ratings.all(), "ladder", "value", "games", "wins", "played_at"),
            "changes": _rows(entries, "match", "before", "change", "annulled", ladder=F("rating__ladder")),
            "seasons": _rows(placings, "ladder", "rank", "value", "games", starts_on=F("season__starts_on")),
            "totals": _rows(user.game_totals.all(), "game", "played", "won", "drawn"),
            "rivals": _rows(user.rivalries.all(), "played", "ahead", "behind", name=F("rival__username")),
            "lapses": _rows(user.lapses.all(), "match", "kind", "noted_at", "forgiven"),
            "queue": _rows(Ticket.objects.filter(user=user), "ladder", "clock", "since"),
        }
        return {"ladders": sections}


def _rows(queryset: QuerySet[Any], *fields: str, **named: F) -> list[Json]:
    return list(queryset.order_by("pk").values(*fields, **named))
