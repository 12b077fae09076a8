"""Entering a tournament, and leaving it. Either takes effect from the next round."""

from contextlib import suppress

from django.db.models import QuerySet

from accounts.limits import Limit
from accounts.models import User
from accounts.relations import any_block
from clubs import roles
from games import signals
from games.matches.seating import check_rated_player
from games.models import Match, Seat
from games.refusals import Conflict, Forbidden, TooMany
from games.rules import Refusal
from tournaments import notices, store
from tournaments.models import (
    IN_THE_FIELD,
    UNFINISHED,
    Access,
    Entry,
    EntryState,
    LogKind,
    Status,
    Tournament,
)
from tournaments.running import phases

MAX_ENTRIES = 50
CHANGES = Limit("tournament-entries", 60, 60)


def join(*, tournament_id: str, user: User) -> None:
    """Enter, or come back after a pause or a withdrawal."""
    CHANGES.spend(user.pk)
    with store.changing(tournament_id) as tournament:
        entry = tournament.entries.filter(user=user).first()
        if entry and entry.state == EntryState.PLAYING and not tournament.has_ended:
            return
        check_may_join(tournament, user, entry)
        Entry.objects.update_or_create({"state": EntryState.PLAYING}, tournament=tournament, user=user)
        if entry:
            notices.withdraw_absence(tournament, user.pk)
        phases.go_on_if_enough(tournament)


def check_may_join(tournament: Tournament, user: User | None, entry: Entry | None) -> None:
    """With no `user`, this checks what would stop anybody."""
    if tournament.has_ended:
        raise Conflict("This tournament has ended.")
    if entry and entry.state == EntryState.REMOVED:
        raise Forbidden("You have been removed from this tournament.")
    # Only those who have played can still reach the final.
    if tournament.rounds.count() >= (tournament.total_rounds if entry else tournament.planned_rounds):
        raise Conflict("It is too late to enter: the last round has begun.")
    if entry and entry.state == EntryState.PAUSED:
        return
    if tournament.entries.filter(state__in=IN_THE_FIELD).count() >= tournament.max_players:
        raise Conflict("This tournament is full at %(limit)d players.", limit=tournament.max_players)
    if user:
        _check_player(tournament, user)


def is_admitted(tournament: Tournament, user_id: int | None) -> bool:
    """A members' tournament admits only members, to its tables and to its chat."""
    return tournament.access != Access.CLUB or roles.is_member(tournament.club_id or "", user_id)


def _check_player(tournament: Tournament, user: User) -> None:
    if tournament.for_bots and not user.is_bot:
        raise Forbidden("This tournament is for bot accounts.")
    if user.is_bot and not tournament.for_bots:
        raise Forbidden("Bot accounts can enter only tournaments for bots.")
    if not is_admitted(tournament, user.pk):
        raise Forbidden("This tournament is for the club’s members.")
    if any_block(user.pk, [tournament.organiser_id]):
        raise Forbidden("You cannot enter this tournament.")
    if tournament.ladder:
        check_rated_player(user, among_bots=tournament.for_bots)
        if tournament.access != Access.CLUB:
            signals.rated_seat_wanted.send(Match, user=user, others=[Seat()], invited_by=None)
    if _current_entries(user.pk).count() >= MAX_ENTRIES:
        raise TooMany("You can be in at most %(limit)d tournaments at once.", limit=MAX_ENTRIES)


def withdraw(*, tournament_id: str, user: User) -> None:
    CHANGES.spend(user.pk)
    with store.changing(tournament_id) as tournament:
        if tournament.has_ended:
            raise Conflict("This tournament has ended.")
        if entry := tournament.entries.filter(user=user, state__in=IN_THE_FIELD).first():
            notices.withdraw_absence(tournament, user.pk)
            take_out(entry)


def take_out(entry: Entry) -> None:
    """An entry that has had no table leaves no trace."""
    if entry.results.exists():
        entry.state = EntryState.WITHDRAWN
        entry.save(update_fields=["state"])
    else:
        entry.delete()


def follow_account(user_id: int) -> None:
    """Bring a user's tournaments up to date after a ban, a deletion, or a change of name or kind."""
    entered = Entry.objects.filter(user=user_id, tournament__status__in=UNFINISHED)
    for tournament_id in list(entered.values_list("tournament", flat=True)):
        with store.changing(tournament_id) as tournament:
            entry = tournament.entries.select_related("user").filter(user=user_id).first()
            if entry is None or tournament.has_ended or entry.state == EntryState.REMOVED:
                continue
            user = entry.user
            if not (user.is_active or user.deleted_at) and entry.results.exists():
                Entry.objects.filter(pk=entry.pk).update(state=EntryState.REMOVED)
            elif not user.is_active or user.is_bot != tournament.for_bots:
                take_out(entry)
    # A club's other organisers can take over. Without a club, nobody could start it or end its pause.
    orphaned = Tournament.objects.filter(organiser=user_id, organiser__is_active=False, club=None)
    for tournament_id in list(orphaned.filter(status__in=UNFINISHED).values_list("pk", flat=True)):
        with store.changing(tournament_id) as tournament:
            if tournament.status == Status.OPEN:
                phases.cancel_as_site(tournament)
            elif tournament.paused:
                tournament.paused = False
                tournament.log.create(kind=LogKind.RESUMED)
                if tournament.next_round_at is not None:
                    phases.call_next_round(tournament, countdown=tournament.break_seconds)


def follow_guest(*, guest_id: int, account: User | None) -> None:
    """Nobody can be this guest again. Their account enters in their place, where it may."""
    entered = _current_entries(guest_id)
    for tournament_id in list(entered.values_list("tournament", flat=True)):
        with store.changing(tournament_id):
            if entry := entered.filter(tournament=tournament_id).first():
                take_out(entry)
        if account:
            with suppress(Refusal):
                join(tournament_id=tournament_id, user=account)


def follow_membership(*, club_id: str, user_id: int) -> None:
    """Take somebody who has left a club out of its members' tournaments."""
    entered = _current_entries(user_id)
    theirs = entered.filter(tournament__club=club_id, tournament__access=Access.CLUB)
    for tournament_id in list(theirs.values_list("tournament", flat=True)):
        with store.changing(tournament_id) as tournament:
            if entry := theirs.filter(tournament=tournament_id).first():
                take_out(entry)
                notices.tell_player(tournament, user_id, "not_a_member")


def _current_entries(user_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(user=user_id, state__in=IN_THE_FIELD, tournament__status__in=UNFINISHED)
