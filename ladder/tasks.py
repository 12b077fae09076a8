"""Periodic tasks. Each asks the database what is due, so a repeated or a missed run does no harm."""

from celery import shared_task

from games.background import repeat
from ladder.matchmaking import matchmaker, queue
from ladder.ratings import storage
from ladder.standings import seasons


@shared_task
def pair_queue() -> None:
    matchmaker.pair_everybody()


@shared_task
def tidy_ladders() -> None:
    queue.drop_abandoned()
    storage.unlist_inactive()
    storage.list_house_bots()


@shared_task
def roll_over_seasons() -> None:
    seasons.roll_over()


repeat(pair_queue, seconds=1)
repeat(tidy_ladders, seconds=20)
repeat(roll_over_seasons, seconds=60)
