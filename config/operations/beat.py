"""Celery's beat, which here also enforces the deadlines."""

import logging
from typing import Any

from celery.beat import Scheduler

from config.operations.thread_workers import ThreadWorker
from games import background

log = logging.getLogger(__name__)

DEADLINE_THREADS = 4


class BeatScheduler(Scheduler):
    """Keeps no state on disk, because every periodic task asks the database what is due.

    It runs the only worker of the `deadlines` queue. Every site has one beat, and beat runs nothing slow, so
    deadlines have capacity of their own however the operator has laid out the other workers.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Beat makes a lazy scheduler just to print its banner.
        self._deadline_worker = (
            None if kwargs.get("lazy") else ThreadWorker(background.DEADLINES, DEADLINE_THREADS)
        )

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        """Queue a task that is due, unless its queue is full."""
        queue = entry.options.get("queue", background.GENERAL)
        try:
            background.enqueue(entry.task, *entry.args, queue=queue, expires=entry.options.get("expires"))
        except Exception:
            log.exception("Could not queue %s.", entry.task)  # An error that got out would end beat.

    def close(self) -> None:
        super().close()
        if self._deadline_worker:
            self._deadline_worker.stop()
