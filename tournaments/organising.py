"""What an organiser can do. None of it touches a match or a rating, and most of it is logged."""

from collections.abc import Iterator
from contextlib import contextmanager

from accounts.limits import Limit
from accounts.models import User
from accounts.names import find_user
from accounts.user_text import clean_paragraphs
from clubs import roles
from games.chat import check_not_silenced
from games.matches import site_time
from games.refusals import Conflict, Forbidden, Malformed, NotFound
from tournaments import notices, store
from tournaments.entries import is_admitted, take_out
from tournaments.models import (
    IN_THE_FIELD,
    Entry,
    EntryState,
    LogKind,
    Status,
    Tournament,
)
from tournaments.running import phases
from tournaments.running.results import store_ranks

MAX_TEXT = 500
ACTS = Limit("organising", 120, 600)
ANNOUNCEMENTS = Limit("announcements", 20, 600)


def may_manage(tournament: Tournament, user_id: int | None) -> bool:
    """A club's tournament is the club's, whoever created it."""
    if tournament.club_id:
        return roles.is_organiser(tournament.club_id, user_id)
    return user_id == tournament.organiser_id


@contextmanager
def managing(tournament_id: str, user: User, *, also_when_over: bool = False) -> Iterator[Tournament]:
    ACTS.spend(user.pk)
    with store.changing(tournament_id) as tournament:
        if not may_manage(tournament, user.pk):
            raise Forbidden("Only the organiser can do this.")
        if tournament.has_ended and not (also_when_over and tournament.status == Status.OVER):
            raise Conflict("This tournament has ended.")
        yield tournament


def start(*, tournament_id: str, user: User) -> None:
    with managing(tournament_id, user) as tournament:
        if tournament.status != Status.OPEN:
            raise Conflict("This tournament has already begun.")
        if not tournament.has_enough_players():
            raise Conflict("This tournament needs at least %(count)d players.", count=tournament.min_players)
        phases.begin(tournament)


def shorten_break(*, tournament_id: str, user: User) -> None:
    with managing(tournament_id, user) as tournament:
        if tournament.next_round_at is None or tournament.paused or tournament.short_of_players:
            raise Conflict("No break is being counted down.")
        if tournament.next_round_at > site_time.now() + phases.COUNTDOWN_SECONDS:
            phases.call_next_round(tournament)


def set_paused(*, tournament_id: str, user: User, paused: bool) -> None:
    """A pause holds the next round back. The matches of this one go on."""
    with managing(tournament_id, user) as tournament:
        if tournament.status != Status.RUNNING:
            raise Conflict("This tournament has not begun.")
        if tournament.paused == paused:
            return
        tournament.paused, kind = paused, LogKind.PAUSED if paused else LogKind.RESUMED
        tournament.log.create(kind=kind, actor=user)
        if not paused and tournament.next_round_at is not None:
            phases.call_next_round(tournament, countdown=tournament.break_seconds)
        else:
            notices.tell_field(tournament, kind, actor_id=user.pk)


def announce(*, tournament_id: str, user: User, text: str) -> None:
    with managing(tournament_id, user, also_when_over=True) as tournament:
        check_not_silenced(user)
        if not (text := checked_text(text)):
            raise Malformed("An announcement needs a text.")
        last = tournament.log.order_by("-id").first()
        is_repeat = last and (last.kind, last.actor_id, last.text) == (LogKind.ANNOUNCED, user.pk, text)
        if last and is_repeat and not last.details.get("taken_down"):
            return
        ANNOUNCEMENTS.spend(user.pk)
        notices.tell_of_announcement(
            tournament, tournament.log.create(kind=LogKind.ANNOUNCED, actor=user, text=text)
        )


def take_down_announcement(*, tournament_id: str, user: User) -> None:
    """It stays in the log."""
    with managing(tournament_id, user, also_when_over=True) as tournament:
        if latest := tournament.log.filter(kind=LogKind.ANNOUNCED).order_by("id").last():
            tournament.log.filter(pk=latest.pk).update(details={"taken_down": True})
            notices.withdraw_announcement(tournament)


def set_attendance(*, tournament_id: str, user: User, name: str, present: bool) -> None:
    """Have a player sit out, or say for them that they are back. Either way they keep their results."""
    with managing(tournament_id, user) as tournament:
        entry = _entry_of(tournament, name)
        if entry.state not in IN_THE_FIELD:
            raise Conflict("“%(name)s” is not in this tournament.", name=entry.user.username)
        state = EntryState.PLAYING if present else EntryState.PAUSED
        if entry.state != state:
            kind = LogKind.MARKED_BACK if present else LogKind.MARKED_AWAY
            Entry.objects.filter(pk=entry.pk).update(state=state)
            tournament.log.create(kind=kind, actor=user, subject_id=entry.user_id)
            notices.withdraw_absence(tournament, entry.user_id)
            notices.tell_player(tournament, entry.user_id, kind, actor_id=user.pk)
            phases.go_on_if_enough(tournament)


def cancel(*, tournament_id: str, user: User, reason: str = "") -> None:
    with managing(tournament_id, user) as tournament:
        tournament.log.create(kind=LogKind.CANCELLED, actor=user, text=checked_text(reason))
        phases.cancel(tournament, actor_id=user.pk)


def remove(*, tournament_id: str, user: User, name: str, reason: str = "") -> None:
    with managing(tournament_id, user, also_when_over=True) as tournament:
        entry = _entry_of(tournament, name)
        if entry.state != EntryState.REMOVED:
            Entry.objects.filter(pk=entry.pk).update(state=EntryState.REMOVED)
            tournament.log.create(
                kind=LogKind.REMOVED,
                actor=user,
                subject_id=entry.user_id,
                text=checked_text(reason),
                details={"was": entry.state},
            )
            notices.tell_player(tournament, entry.user_id, "removed", actor_id=user.pk)
            store_ranks(tournament)


def readmit(*, tournament_id: str, user: User, name: str) -> None:
    """Undo a removal. A player who could no longer enter only gets their rank back."""
    with managing(tournament_id, user, also_when_over=True) as tournament:
        entry = _entry_of(tournament, name)
        if not (entry.user.is_active or entry.user.deleted_at):
            raise Conflict("This account is closed.")
        if entry.state == EntryState.REMOVED:
            tournament.log.create(kind=LogKind.READMITTED, actor=user, subject_id=entry.user_id)
            notices.tell_player(tournament, entry.user_id, "readmitted", actor_id=user.pk)
            removal = tournament.log.filter(kind=LogKind.REMOVED, subject=entry.user_id).order_by("id").last()
            state = removal.details["was"] if removal and entry.user.is_active else EntryState.WITHDRAWN
            has_room = tournament.entries.filter(state__in=IN_THE_FIELD).count() < tournament.max_players
            if state in IN_THE_FIELD and has_room and is_admitted(tournament, entry.user_id):
                Entry.objects.filter(pk=entry.pk).update(state=state)
            else:
                take_out(entry)
            store_ranks(tournament)


def _entry_of(tournament: Tournament, name: str) -> Entry:
    player = find_user(name)
    entry = player and tournament.entries.filter(user=player).first()
    if not entry:
        raise NotFound("“%(name)s” is not in this tournament.", name=name[:40])
    return entry


def checked_text(typed: str) -> str:
    if len(text := clean_paragraphs(typed)) > MAX_TEXT:
        raise Malformed("This text can have at most %(limit)d characters.", limit=MAX_TEXT)
    return text
