"""What an organiser can do. None of it touches a match or a rating, and all but the starts are logged."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from accounts.limits import Limit
from accounts.models import User
from accounts.names import find_user
from accounts.user_text import clean_paragraphs
from clubs import roles
from games.chat import check_not_silenced
from games.matches import site_time
from games.refusals import Conflict, Forbidden, Malformed, NotFound
from games.rules import Json, places_by
from tournaments import notices, store
from tournaments.entries import take_out
from tournaments.models import (
    IN_THE_FIELD,
    Entry,
    EntryState,
    LogKind,
    Result,
    Status,
    Table,
    TableState,
    Tournament,
)
from tournaments.running import phases
from tournaments.running.results import store_ranks

MAX_TEXT = 500
ACTS = Limit("organising", 120, 600)
ANNOUNCEMENTS = Limit("announcements", 20, 600)


def may_manage(tournament: Tournament, user_id: int | None) -> bool:
    if user_id == tournament.organiser_id:
        return True
    return bool(user_id and tournament.club_id and roles.is_organiser(tournament.club_id, user_id))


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
        if tournament.entries.filter(state=EntryState.PLAYING).count() < tournament.min_players:
            raise Conflict("This tournament needs at least %(count)d players.", count=tournament.min_players)
        phases.begin(tournament)


def shorten_break(*, tournament_id: str, user: User) -> None:
    with managing(tournament_id, user) as tournament:
        if tournament.next_round_at is None or tournament.paused or tournament.short_of_players:
            raise Conflict("No break is being counted down.")
        tournament.next_round_at = min(tournament.next_round_at, site_time.now() + phases.COUNTDOWN_SECONDS)


def set_paused(*, tournament_id: str, user: User, paused: bool) -> None:
    """A pause holds the next round back. The matches of this one go on."""
    with managing(tournament_id, user) as tournament:
        if tournament.status != Status.RUNNING:
            raise Conflict("This tournament has not begun.")
        if tournament.paused == paused:
            return
        tournament.paused, kind = paused, LogKind.PAUSED if paused else LogKind.RESUMED
        tournament.log.create(kind=kind, actor=user)
        notices.tell_field(tournament, kind, actor_id=user.pk)
        if not paused and tournament.next_round_at is not None:
            phases.call_next_round(tournament, countdown=tournament.break_seconds)


def announce(*, tournament_id: str, user: User, text: str) -> None:
    with managing(tournament_id, user, also_when_over=True) as tournament:
        check_not_silenced(user)
        if not (text := _text(text)):
            raise Malformed("An announcement needs a text.")
        last = tournament.log.order_by("-id").first()
        if last and (last.kind, last.actor_id, last.text) == (LogKind.ANNOUNCED, user.pk, text):
            return
        ANNOUNCEMENTS.spend(user.pk)
        notices.tell_of_announcement(
            tournament, tournament.log.create(kind=LogKind.ANNOUNCED, actor=user, text=text)
        )


def cancel(*, tournament_id: str, user: User, reason: str = "") -> None:
    with managing(tournament_id, user) as tournament:
        tournament.log.create(kind=LogKind.CANCELLED, actor=user, text=_text(reason))
        phases.cancel(tournament, actor_id=user.pk)


def remove(*, tournament_id: str, user: User, name: str, reason: str = "") -> None:
    with managing(tournament_id, user) as tournament:
        entry = _entry_of(tournament, name)
        if entry.state != EntryState.REMOVED:
            Entry.objects.filter(pk=entry.pk).update(state=EntryState.REMOVED)
            tournament.log.create(
                kind=LogKind.REMOVED,
                actor=user,
                subject_id=entry.user_id,
                text=_text(reason),
                details={"was": entry.state},
            )
            notices.tell_player(tournament, entry.user_id, "removed", actor_id=user.pk)


def readmit(*, tournament_id: str, user: User, name: str) -> None:
    """Undo a removal. If the field has filled up meanwhile, the player only gets their rank back."""
    with managing(tournament_id, user) as tournament:
        entry = _entry_of(tournament, name)
        if not (entry.user.is_active or entry.user.deleted_at):
            raise Conflict("This account is closed.")
        if entry.state == EntryState.REMOVED:
            tournament.log.create(kind=LogKind.READMITTED, actor=user, subject_id=entry.user_id)
            notices.tell_player(tournament, entry.user_id, "readmitted", actor_id=user.pk)
            removal = tournament.log.filter(kind=LogKind.REMOVED, subject=entry.user_id).order_by("id").last()
            state = removal.details["was"] if removal and entry.user.is_active else EntryState.WITHDRAWN
            has_room = tournament.entries.filter(state__in=IN_THE_FIELD).count() < tournament.max_players
            if state in IN_THE_FIELD and has_room:
                Entry.objects.filter(pk=entry.pk).update(state=state)
            else:
                take_out(entry)


def correct(
    *,
    tournament_id: str,
    user: User,
    round_number: int,
    table_number: int,
    places: Sequence[int],
    points: Sequence[int] | None = None,
    reason: str,
) -> None:
    """`places` and `points` are in the order of the table's seats."""
    with managing(tournament_id, user, also_when_over=True) as tournament:
        table = _ended_table(tournament, round_number, table_number)
        results = list(table.results.select_related("entry").order_by("seat"))
        if not (reason := _text(reason)):
            raise Malformed("A correction needs a reason.")
        before = _sheet(results)
        points = before["points"] if points is None else points
        if not len(places) == len(points) == len(results):
            raise Malformed("This table needs a value for each of its %(count)d players.", count=len(results))
        for result, place, scored in zip(results, places_by([-p for p in places]), points, strict=True):
            if not result.left or place == 1 or scored:
                result.points, result.left = scored, ""
            result.place = place
        if (after := _sheet(results)) == before:
            return
        Result.objects.bulk_update(results, ["place", "points", "left"])
        Table.objects.filter(pk=table.pk).update(state=TableState.OVER, corrected=True)
        details = {"round": round_number, "table": table_number, "before": before, "after": after}
        tournament.log.create(kind=LogKind.CORRECTED, actor=user, text=reason, details=details)
        store_ranks(tournament)
        notices.tell_of_correction(tournament, [r.entry.user_id for r in results], round_number, user.pk)


def _ended_table(tournament: Tournament, round_number: int, number: int) -> Table:
    tables = Table.objects.filter(round__tournament=tournament.id, round__number=round_number, number=number)
    table = tables.exclude(state=TableState.BYE).first()
    if table is None:
        raise NotFound("This round has no such table.")
    if table.state not in (TableState.OVER, TableState.ABORTED):
        raise Conflict("A result can be corrected once its match has ended.")
    if table.annulled:
        raise Conflict("A moderator has annulled this match, so it has no result.")
    return table


def _sheet(results: Sequence[Result]) -> Json:
    return {"places": [r.place for r in results], "points": [0 if r.left else r.points for r in results]}


def _entry_of(tournament: Tournament, name: str) -> Entry:
    player = find_user(name)
    entry = player and tournament.entries.filter(user=player).first()
    if not entry:
        raise NotFound("“%(name)s” is not in this tournament.", name=name[:40])
    return entry


def _text(typed: str) -> str:
    if len(text := clean_paragraphs(typed)) > MAX_TEXT:
        raise Malformed("This text can have at most %(limit)d characters.", limit=MAX_TEXT)
    return text
