"""The Celery tasks of matches. Each may run twice, or never: the sweeps find whatever is still undone."""

from celery import shared_task
from django.db.models import Q, QuerySet

from games import background
from games.bots import process_pool, turns
from games.catalogue import GAMES
from games.leases import lease
from games.matches import archive, deadlines, site_time
from games.matches.announcements import call_bot
from games.models import Match

DEADLINE_SWEEP_SECONDS = 0.5
BOT_SWEEP_SECONDS = 3
SWEEP_BATCH = 500
BOT_RECALL_SECONDS = 5
BUSY_BOT_RECALL_SECONDS = 60
"""While bot tasks are waiting, a bot that has not moved is far more likely to be among them than lost."""
BOT_TASK_SECONDS = turns.SECONDS_IN_A_ROW + process_pool.BOTS.seconds
KILL_AFTER_SECONDS = 10
"""A worker process that goes on for this long past a task's time limit is killed and replaced."""


@shared_task
def sweep_deadlines() -> None:
    overdue = _playable_matches().filter(deadline__lte=site_time.last_known_up()).order_by("deadline")
    for match_id in overdue.values_list("id", flat=True)[:SWEEP_BATCH]:
        if not background.enqueue(enforce_deadline, match_id, queue=background.DEADLINES):
            return


@shared_task
def sweep_bots() -> None:
    now = site_time.now()
    patience = BUSY_BOT_RECALL_SECONDS if background.queue_length(background.BOTS) else BOT_RECALL_SECONDS
    waiting = _playable_matches().filter(bot_called__lte=now - patience).order_by("bot_called")
    for match_id, revision in waiting.values_list("id", "revision")[:SWEEP_BATCH]:
        if not call_bot(match_id, revision):
            return
        Match.objects.filter(pk=match_id, revision=revision).update(bot_called=now)


@shared_task
def enforce_deadline(match_id: str) -> None:
    # With the lease, a match that waits for a lock takes up one thread, not another with each sweep.
    with lease(f"deadline:{match_id}") as held:
        if held:
            deadlines.enforce(match_id=match_id)


@shared_task(soft_time_limit=BOT_TASK_SECONDS, time_limit=BOT_TASK_SECONDS + KILL_AFTER_SECONDS)
def play_bot(match_id: str, revision: int) -> None:
    turns.take_turn(match_id=match_id, revision=revision)


@shared_task(
    soft_time_limit=process_pool.REVIEWS.seconds, time_limit=process_pool.REVIEWS.seconds + KILL_AFTER_SECONDS
)
def review_match(match_id: str) -> None:
    archive.write_review(match_id=match_id)


def _playable_matches() -> QuerySet[Match]:
    """A match whose rules are not installed is left as it is, until they are."""
    known = Q(pk__in=[])
    for game in GAMES.values():
        known |= Q(game=game.name, rules_version__in=game.rules_versions)
    return Match.objects.filter(known)


background.repeat(sweep_deadlines, seconds=DEADLINE_SWEEP_SECONDS, queue=background.DEADLINES)
background.repeat(sweep_bots, seconds=BOT_SWEEP_SECONDS)
