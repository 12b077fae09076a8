"""What a tournament's players find in their inbox.

A notice replaces the last one on the same matter: the tournament's progress, the player's own entry, the
announcements, or one table. Its `reason` is a word, which may be followed by a colon and a number.
"""

from collections.abc import Collection, Iterable, Sequence

from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.relations import ignoring
from inbox import delivery, topics
from inbox.models import Kind, Notice
from tournaments.models import IN_THE_FIELD, EntryState, LogEntry, Tournament

PROGRESS, ENTRY, ANNOUNCEMENT = "progress", "entry", "announcement"
QUOTED_LENGTH = 140


def tell_field(
    tournament: Tournament, reason: str, *, actor_id: int | None = None, everybody: bool = False
) -> None:
    """Tell those who play or are paused. `everybody` adds those who have withdrawn."""
    states = (*IN_THE_FIELD, EntryState.WITHDRAWN) if everybody else IN_THE_FIELD
    withdraw_progress(tournament)
    _tell(tournament, [*_user_ids(tournament, states), tournament.organiser_id], PROGRESS, reason, actor_id)


def tell_player(tournament: Tournament, user_id: int, reason: str, *, actor_id: int | None = None) -> None:
    _tell(tournament, [user_id], ENTRY, reason, actor_id)


def tell_of_announcement(tournament: Tournament, entry: LogEntry) -> None:
    readers = set(_user_ids(tournament, IN_THE_FIELD)) - ignoring(entry.actor_id or 0)
    _tell(tournament, readers, ANNOUNCEMENT, f"announced:{entry.pk}", entry.actor_id)


def tell_of_correction(tournament: Tournament, user_ids: Collection[int], number: int, actor_id: int) -> None:
    _tell(tournament, user_ids, f"round {number}", f"corrected:{number}", actor_id)


def withdraw_progress(tournament: Tournament, *, called: Iterable[int] = ()) -> None:
    """Those who are `called` to a table load their inbox anew there, so their pages need not ask now."""
    _withdraw(_notices(tournament, PROGRESS), untold=called)


def withdraw_personal(tournament: Tournament, *, reason: str, user_id: int | None = None) -> None:
    found = _notices(tournament, ENTRY).filter(reason=reason)
    _withdraw(found.filter(user=user_id) if user_id else found)


def _user_ids(tournament: Tournament, states: Sequence[str]) -> list[int]:
    return list(tournament.entries.filter(state__in=states).values_list("user", flat=True))


def _tell(
    tournament: Tournament, user_ids: Collection[int], about: str, reason: str, actor: int | None
) -> None:
    details = {"id": tournament.id, "about": about}
    delivery.tell(user_ids, kind=Kind.TOURNAMENT, reason=reason, details=details, actor_id=actor)


def _notices(tournament: Tournament, about: str) -> QuerySet[Notice]:
    readers = [*tournament.entries.values_list("user", flat=True), tournament.organiser_id]
    details = {"id": tournament.id, "about": about}
    return Notice.objects.filter(user__in=readers, kind=Kind.TOURNAMENT, details=details)


def _withdraw(notices: QuerySet[Notice], *, untold: Iterable[int] = ()) -> None:
    unread = set(notices.filter(read=False).values_list("user", flat=True))
    notices.delete()
    delivery.announce_change(unread.difference(untold))


def _describe(notices: Sequence[Notice]) -> list[topics.Wording]:
    tournaments = Tournament.objects.in_bulk({notice.details["id"] for notice in notices})
    announced = [
        notice.reason.partition(":")[2] for notice in notices if notice.details["about"] == ANNOUNCEMENT
    ]
    texts = dict(LogEntry.objects.filter(pk__in=announced).values_list("pk", "text"))
    wordings = []
    for notice in notices:
        tournament = tournaments.get(notice.details["id"])
        word, _colon, number = notice.reason.partition(":")
        name = tournament.name if tournament else _("Tournament")
        text = Truncator(" ".join(texts.get(int(number or 0), "").split())).chars(QUOTED_LENGTH)
        values = {"tournament": name, "name": notice.actor, "number": number, "text": text}
        wordings.append(
            topics.Wording(
                name, _sentence(word) % values, tournament.get_absolute_url() if tournament else None
            )
        )
    return wordings


def _sentence(word: str) -> str:
    return {
        "soon": _("Round %(number)s of “%(tournament)s” is about to begin."),
        "final_soon": _("The final of “%(tournament)s” is about to begin."),
        "short": _("“%(tournament)s” has too few players, and ends unless paused ones come back."),
        "paused": _("%(name)s paused “%(tournament)s”. The next round waits."),
        "resumed": _("%(name)s ended the pause of “%(tournament)s”."),
        "rescheduled": _("%(name)s changed the start of “%(tournament)s”."),
        "replanned": _("%(name)s changed the rounds of “%(tournament)s”."),
        "over": _("“%(tournament)s” is over. See the final standings."),
        "cancelled": _("%(name)s cancelled “%(tournament)s”."),
        "closed": _("“%(tournament)s” has been cancelled."),
        "too_few": _("“%(tournament)s” was cancelled, because it had too few players."),
        "bye": _("You have a bye in round %(number)s of “%(tournament)s”. It counts as a win."),
        "missed": _("You were away from your table in “%(tournament)s”. Say that you are back to play on."),
        "removed": _("%(name)s removed you from “%(tournament)s”."),
        "readmitted": _("%(name)s readmitted you to “%(tournament)s”."),
        "not_a_member": _("You are out of “%(tournament)s”, because it is for the club’s members."),
        "corrected": _("%(name)s corrected your result in round %(number)s of “%(tournament)s”."),
        "announced": _("%(name)s announces in “%(tournament)s”: %(text)s"),
    }[word]


topics.register(Kind.TOURNAMENT, _describe)
