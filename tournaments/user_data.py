"""What `tournaments` stores about a user, for the export and deletion in `accounts.privacy`."""

from django.db.models import Exists, F, OuterRef, Q

from accounts.models import User
from accounts.privacy.registry import UserData, register
from games.rules import Json
from tournaments import notices
from tournaments.models import Entry, LogEntry, LogKind, Message, Result, Tournament


@register
class TournamentsData(UserData):
    exported = (Entry, LogEntry, Message, Tournament)
    erased = (Message,)
    kept = {
        Entry: "The other players' standings depend on it. One that never had a table is erased.",
        Tournament: "Its players keep their results. A description that the user wrote is erased.",
        LogEntry: "It explains the standings. The user's announcements are erased.",
    }

    def export(self, user: User) -> Json:
        organised = Tournament.objects.filter(Q(organiser=user) | Q(written_by=user)).order_by("created_at")
        results = Result.objects.filter(entry__user=user).order_by("id")
        where = {
            "tournament": F("entry__tournament"),
            "round": F("table__round__number"),
            "match": F("table__match"),
        }
        log = LogEntry.objects.filter(Q(actor=user) | Q(subject=user)).order_by("id")
        entries = user.entries.order_by("id")
        sections = {
            "organised": organised.values("id", "name", "description", "game", "status", "created_at"),
            "entries": entries.values("tournament", "state", "rank", "joined_at", name=F("tournament__name")),
            "results": results.values("place", "points", "left", **where),
            "log": log.values("tournament", "kind", "text", "details", "created_at"),
            "chat": user.tournament_messages.order_by("id").values("tournament", "text", "said_at"),
        }
        return {"tournaments": {name: list(rows) for name, rows in sections.items()}}

    def erase(self, user: User) -> None:
        user.tournament_messages.all().delete()
        LogEntry.objects.filter(actor=user, kind=LogKind.ANNOUNCED).delete()
        notices.withdraw_announcements_by(user.pk)

    def after_deletion(self, user: User) -> None:
        Tournament.objects.filter(written_by=user).update(description="", revision=F("revision") + 1)

    def keeps_guest(self, guest: OuterRef) -> Q:
        return Q(Exists(Entry.objects.filter(user=guest))) | Q(Exists(LogEntry.objects.filter(subject=guest)))
