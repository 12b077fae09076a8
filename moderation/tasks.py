"""Periodic tasks that lift expired bans and erase expired evidence."""

from celery import shared_task

from games.background import repeat
from moderation import evidence, sanctions


@shared_task
def lift_ended_bans() -> None:
    sanctions.lift_ended_bans()


@shared_task
def erase_expired_evidence() -> None:
    evidence.erase_expired()


repeat(lift_ended_bans, seconds=30)
# Beat counts from its own start, so a site that is often restarted would never reach a long interval.
repeat(erase_expired_evidence, seconds=600)
