"""Each task may run twice, or never: the sweep finds whatever is still undone."""

from celery import shared_task

from games.background import enqueue, repeat
from games.bots import turns
from games.matches import actions, archive, site_time
from games.matches.announcements import call_bot
from games.models import Match

SWEEP_SECONDS = 1
SWEEP_BATCH = 500
BOT_PATIENCE_SECONDS = 5


@shared_task
def sweep() -> None:
    overdue = Match.objects.filter(deadline__lte=site_time.last_known_up()).order_by("deadline")
    for match_id in overdue.values_list("id", flat=True)[:SWEEP_BATCH]:
        enqueue(enforce_deadline, match_id)
    now = site_time.now()
    waiting = Match.objects.filter(bot_called__lte=now - BOT_PATIENCE_SECONDS).order_by("bot_called")
    for match_id, revision in waiting.values_list("id", "revision")[:SWEEP_BATCH]:
        if Match.objects.filter(pk=match_id, revision=revision).update(bot_called=now):
            call_bot(match_id, revision)


@shared_task
def enforce_deadline(match_id: str) -> None:
    actions.enforce_deadline(match_id=match_id)


@shared_task(soft_time_limit=turns.THINKING_SECONDS)
def play_bot(match_id: str, revision: int) -> None:
    site_time.refresh()
    turns.take_turn(match_id=match_id, revision=revision)


@shared_task(soft_time_limit=archive.REVIEW_SECONDS)
def review_match(match_id: str) -> None:
    archive.write_review(match_id=match_id)


repeat(sweep, seconds=SWEEP_SECONDS)
