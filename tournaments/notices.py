"""What a tournament's players find in their inbox.

A notice replaces the last one on the same matter: the tournament's progress, the player's own entry or
rank, the announcements, a club's plan, or one table. Its `reason` is a word, perhaps with a colon and a
number.
"""

from collections.abc import Collection, Iterable, Sequence

from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.relations import ignoring
from clubs import roles
from inbox import delivery, topics
from inbox.models import Kind, Notice
from tournaments.models import IN_THE_FIELD, Access, EntryState, LogEntry, TableState, Tournament

PROGRESS, ENTRY, RANK, ANNOUNCEMENT, PLAN = "progress", "entry", "rank", "announcement", "plan"
ABSENCE = ("missed", "marked_away", "without_you")
QUOTED_LENGTH = 90
SOON_SECONDS = 120


def tell_field(
    tournament: Tournament, reason: str, *, actor_id: int | None = None, everybody: bool = False
) -> None:
    """Tell the organisers, and those who play or are paused. `everybody` adds those who have withdrawn."""
    states = (*IN_THE_FIELD, EntryState.WITHDRAWN) if everybody else IN_THE_FIELD
    withdraw_progress(tournament)
    readers = {*_user_ids(tournament, states), *_organiser_ids(tournament)}
    _tell(tournament, readers, PROGRESS, reason, actor_id)


def tell_of_next_round(tournament: Tournament, seconds: float) -> None:
    """Those who sit out would not be called, so they are reminded of that instead."""
    number = tournament.rounds.count() + 1
    soon = "final_soon" if number > tournament.planned_rounds else f"soon:{number}"
    away = _user_ids(tournament, [EntryState.PAUSED])
    others = {*_user_ids(tournament, [EntryState.PLAYING]), tournament.organiser_id}.difference(away)
    withdraw_progress(tournament)
    _tell(
        tournament, others, PROGRESS, soon if seconds < SOON_SECONDS else f"break:{seconds // 60:.0f}", None
    )
    _tell(tournament, away, ENTRY, "without_you", None)


def tell_club(tournament: Tournament, reason: str, *, actor_id: int | None) -> None:
    """Tell the members who have not entered, if the tournament is on their club's page."""
    if tournament.club_id and tournament.access != Access.LINK and not tournament.for_bots:
        entered = _user_ids(tournament, EntryState.values)
        readers = set(roles.member_ids(tournament.club_id)).difference(entered, [tournament.organiser_id])
        if reason != "planned":  # `tell_field` tells the organisers of all the rest.
            readers -= _organiser_ids(tournament)
        _tell(tournament, readers - ignoring(tournament.organiser_id), PLAN, reason, actor_id)


def tell_player(tournament: Tournament, user_id: int, reason: str, *, actor_id: int | None = None) -> None:
    _tell(tournament, [user_id], ENTRY, reason, actor_id)


def tell_of_announcement(tournament: Tournament, entry: LogEntry) -> None:
    seated = tournament.entries.filter(results__table__state=TableState.RUNNING)
    readers = {*_user_ids(tournament, IN_THE_FIELD), *seated.values_list("user", flat=True)}
    readers = (readers | _organiser_ids(tournament)) - ignoring(entry.actor_id or 0)
    _tell(tournament, readers, ANNOUNCEMENT, f"announced:{entry.pk}", entry.actor_id)


def tell_of_correction(tournament: Tournament, user_ids: Collection[int], number: int, actor_id: int) -> None:
    reason = "corrected_final" if number > tournament.planned_rounds else f"corrected:{number}"
    _tell(tournament, user_ids, f"round {number}", reason, actor_id)


def tell_of_new_rank(tournament: Tournament, user_id: int, rank: int) -> None:
    _tell(tournament, [user_id], RANK, f"reranked:{rank}", None)


def withdraw_progress(tournament: Tournament, *, called: Iterable[int] = ()) -> None:
    """Those who are `called` to a table load their inbox anew there, so their pages need not ask now."""
    _withdraw(_notices(tournament, PROGRESS), untold=called)


def withdraw_absence(tournament: Tournament, user_id: int | None = None) -> None:
    found = _notices(tournament, ENTRY).filter(reason__in=ABSENCE)
    _withdraw(found.filter(user=user_id) if user_id else found)


def withdraw_announcement(tournament: Tournament) -> None:
    _withdraw(_notices(tournament, ANNOUNCEMENT))


def withdraw_announcements_by(user_id: int) -> None:
    _withdraw(Notice.objects.filter(actor=user_id, kind=Kind.TOURNAMENT, details__about=ANNOUNCEMENT))


def _user_ids(tournament: Tournament, states: Sequence[str]) -> list[int]:
    return list(tournament.entries.filter(state__in=states).values_list("user", flat=True))


def _organiser_ids(tournament: Tournament) -> set[int]:
    if not tournament.club_id:
        return {tournament.organiser_id}
    return {tournament.organiser_id, *roles.organiser_ids(tournament.club_id)}


def _tell(
    tournament: Tournament, user_ids: Collection[int], about: str, reason: str, actor: int | None
) -> None:
    details = {"id": tournament.id, "about": about}
    delivery.tell(user_ids, kind=Kind.TOURNAMENT, reason=reason, details=details, actor_id=actor)


def _notices(tournament: Tournament, about: str) -> QuerySet[Notice]:
    readers = [*tournament.entries.values_list("user", flat=True), *_organiser_ids(tournament)]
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
        "break": _("“%(tournament)s” goes on after a break of %(number)s min."),
        "starting": _("“%(tournament)s” begins in a few minutes. Keep a page of this site open."),
        "planned": _("%(name)s plans the tournament “%(tournament)s” for your club."),
        "club_gone": _("“%(tournament)s” goes on without its club. It is now open to whoever has its link."),
        "retimed": _("%(name)s changed the break or the time limit of “%(tournament)s”."),
        "without_you": _("“%(tournament)s” goes on without you, until you say that you are back."),
        "marked_away": _(
            "%(name)s marked you as away in “%(tournament)s”. Say that you are back to play on."
        ),
        "marked_back": _("%(name)s marked you as back in “%(tournament)s”. You play in the next round."),
        "corrected_final": _("%(name)s corrected your result in the final of “%(tournament)s”."),
        "short": _("“%(tournament)s” has too few players, and ends unless paused ones come back."),
        "paused": _("%(name)s paused “%(tournament)s”. The next round waits."),
        "resumed": _("%(name)s ended the pause of “%(tournament)s”."),
        "rescheduled": _("%(name)s changed the start of “%(tournament)s”."),
        "replanned": _("%(name)s changed the rounds of “%(tournament)s”."),
        "over": _("“%(tournament)s” is over. See the final standings."),
        "reranked": _("The standings of “%(tournament)s” have changed. You now have rank %(number)s."),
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
