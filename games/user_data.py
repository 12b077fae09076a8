"""What `games` stores about a user, for the export and deletion in `accounts.privacy`."""

from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef, Q

from accounts.mail.sending import site_link
from accounts.models import User
from accounts.privacy.registry import UserData, register
from games.matches.actions import resign_all
from games.models import ChatMessage, Match, Seat, Status
from games.rules import Json

_SEAT_FIELDS = ("number", "place", "left", "rating", "rating_change")
# Only public fields: the position and the secret of a running match must not be exported.
_MATCH_FIELDS = (
    *("game", "options", "ladder", "status", "ending", "annulled"),
    *("created_at", "started_at", "ended_at"),
)


@register
class GamesData(UserData):
    exported = (ChatMessage, Match, Seat)
    erased = (ChatMessage,)
    kept = dict.fromkeys((Match, Seat), "The opponents keep their records.")

    def export(self, user: User) -> Json:
        chat = user.chat_messages.order_by("id").values("match", "text", "phrase", "said_at")
        return {"matches": _export_matches(user), "chat": list(chat)}

    def erase(self, user: User) -> None:
        user.chat_messages.all().delete()

    def after_deletion(self, user: User) -> None:
        resign_all(user_id=user.pk)

    def keeps_guest(self, guest: OuterRef) -> Q:
        return Q(Exists(Seat.objects.filter(user=guest)))

    def prevents_becoming_bot(self, user: User) -> Q:
        """Any rated seat counts, except an unaccepted challenge or a table that closed before its start."""
        rated = Seat.objects.filter(user=user, invited=False).exclude(match__ladder="")
        return Q(Exists(rated.exclude(match__status=Status.ABORTED, match__started_at=None)))

    def watchable_matches(self, users: Sequence[User]) -> dict[int, str]:
        """If a user plays several, the newest is chosen."""
        seats = Seat.objects.filter(
            user__in=users,
            active=True,
            left="",
            match__status=Status.RUNNING,
            match__listed=True,
            match__spectators=True,
        )
        return dict(seats.order_by("id").values_list("user__pk", "match"))


def _export_matches(user: User) -> list[Json]:
    columns = {field: F(f"match__{field}") for field in _MATCH_FIELDS}
    matches = []
    for seat in user.seats.order_by("id").values("match", *_SEAT_FIELDS, **columns):
        row: Json = {"id": seat.pop("match"), "seat": seat.pop("number"), **seat}
        has_record = row["started_at"] and row["ended_at"]
        row["record"] = site_link(f"/api/v1/matches/{row['id']}/record/") if has_record else None
        matches.append(row)
    return matches
