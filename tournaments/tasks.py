"""The Celery tasks of tournaments. Each may run twice, or never: the sweep finds whatever is still undone."""

import logging
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from games import background
from games.bots.process_pool import Busy
from games.leases import lease
from tournaments import notices, store
from tournaments.models import Status, Tournament
from tournaments.running import phases, rounds

log = logging.getLogger(__name__)

SWEEP_BATCH = 100
REMINDED_BEFORE = timedelta(minutes=5)
ABANDONED_AFTER = timedelta(days=60)


@shared_task
def sweep_tournaments() -> None:
    for tournament_id in rounds.due_tournaments().values_list("pk", flat=True)[:SWEEP_BATCH]:
        if not background.enqueue(advance, tournament_id, queue=background.GENERAL):
            return


@shared_task
def advance(tournament_id: str) -> None:
    # The lease only saves work. The tournament's lock is what keeps a round from being paired twice.
    with lease(f"tournament:{tournament_id}") as held:
        if held:
            try:
                rounds.advance(tournament_id)
            except Busy:
                log.info("Tournament %s waits for others to be paired.", tournament_id)


@shared_task
def remind_of_tournaments() -> None:
    near = Tournament.objects.filter(
        status=Status.OPEN, reminded=False, starts_at__lte=timezone.now() + REMINDED_BEFORE
    )
    for tournament_id in list(near.values_list("pk", flat=True)[:SWEEP_BATCH]):
        with store.locked(tournament_id) as tournament:
            if near.filter(pk=tournament_id).update(reminded=True) and tournament.clock.is_live:
                notices.tell_field(tournament, "starting")


@shared_task
def end_abandoned_tournaments() -> None:
    """These wait for an organiser, and nothing has happened in them for a long time."""
    waiting = Q(status=Status.OPEN, starts_at=None) | Q(
        status=Status.RUNNING, paused=True, next_round_at__isnull=False
    )
    abandoned = Tournament.objects.filter(waiting, changed_at__lt=timezone.now() - ABANDONED_AFTER)
    for tournament_id in list(abandoned.values_list("pk", flat=True)):
        with store.changing(tournament_id) as tournament:
            if not abandoned.filter(pk=tournament_id).exists():
                continue
            if tournament.rounds.exists():
                phases.finish(tournament)
            else:
                phases.cancel_as_site(tournament)


background.repeat(sweep_tournaments, seconds=1)
background.repeat(remind_of_tournaments, seconds=20)
background.repeat(end_abandoned_tournaments, seconds=3600)
