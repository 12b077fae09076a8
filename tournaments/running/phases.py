"""The changes of phase that both the site and an organiser can cause. Call them inside `store.changing`."""

import logging

from django.utils import timezone

from games.matches import site_time
from tournaments import notices, store
from tournaments.models import LogKind, Status, Table, TableState, Tournament
from tournaments.running.results import store_ranks

log = logging.getLogger(__name__)

COUNTDOWN_SECONDS = 10
"""Before a live round that somebody's click has brought on."""


def begin(tournament: Tournament, *, countdown: int = COUNTDOWN_SECONDS) -> None:
    tournament.status, tournament.started_at = Status.RUNNING, timezone.now()
    call_next_round(tournament, countdown=countdown)


def call_next_round(tournament: Tournament, *, countdown: int = COUNTDOWN_SECONDS) -> None:
    seconds = 0 if tournament.clock.by_correspondence else countdown
    tournament.next_round_at, tournament.short_of_players = site_time.now() + seconds, False
    if not seconds:
        store.advance_soon(tournament)
    elif not tournament.paused:
        notices.tell_of_next_round(tournament, seconds)


def go_on_if_enough(tournament: Tournament) -> None:
    if tournament.short_of_players and tournament.has_enough_players():
        call_next_round(tournament)


def finish(tournament: Tournament) -> None:
    _end(tournament, Status.OVER)
    store_ranks(tournament)
    notices.tell_field(tournament, "over", everybody=True)


def cancel(tournament: Tournament, *, reason: str = "cancelled", actor_id: int | None = None) -> None:
    """Running matches are played on. Aborting them would let an organiser undo a rated loss."""
    _end(tournament, Status.CANCELLED)
    unstarted = Table.objects.filter(round__tournament=tournament.id, state=TableState.WAITING)
    if unstarted.update(state=TableState.ABORTED):
        tournament.rounds.filter(started_at=None).update(started_at=timezone.now())
    notices.tell_field(tournament, reason, actor_id=actor_id, everybody=True)
    if not tournament.started_at:
        notices.tell_club(tournament, reason, actor_id=actor_id)


def cancel_as_site(tournament: Tournament, *, text: str = "") -> None:
    """The log and the notices then name nobody."""
    tournament.log.create(kind=LogKind.CANCELLED, text=text)
    cancel(tournament, reason="closed")


def _end(tournament: Tournament, status: Status) -> None:
    tournament.status, tournament.ended_at = status, timezone.now()
    tournament.next_round_at, tournament.paused, tournament.short_of_players = None, False, False
    notices.withdraw_absence(tournament)
    log.info("Tournament %s is %s.", tournament.id, status)
