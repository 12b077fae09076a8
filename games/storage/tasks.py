"""The periodic tasks that keep the database small."""

import time

from celery import shared_task

from games.background import repeat
from games.storage import packing, pruning

WORK_SECONDS = 5
"""A backlog is worked off in turns of this length, so that pairing and the other sweeps get theirs."""


@shared_task
def pack_ended_matches() -> None:
    packing.pack_ended_matches(seconds=WORK_SECONDS)


@shared_task
def prune_abandoned_tables() -> None:
    stop_at = time.monotonic() + WORK_SECONDS
    while pruning.prune_abandoned_tables() and time.monotonic() < stop_at:
        pass


repeat(pack_ended_matches, seconds=30)
repeat(prune_abandoned_tables, seconds=600)
