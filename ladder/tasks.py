"""Each task asks the database what is due, so it may run twice, or be missed."""

from celery import shared_task

from games.background import repeat
from ladder import matchmaker, queue, ratings, seasons


@shared_task
def pair_queue() -> None:
    matchmaker.pair_everybody()


@shared_task
def tidy_ladders() -> None:
    queue.drop_abandoned()
    ratings.unlist_inactive()
    ratings.list_house_bots()


@shared_task
def roll_over_seasons() -> None:
    seasons.roll_over()


repeat(pair_queue, seconds=1)
repeat(tidy_ladders, seconds=20)
repeat(roll_over_seasons, seconds=60)
