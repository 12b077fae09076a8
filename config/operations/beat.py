"""Celery's beat, which here also enforces the deadlines."""

import logging
import time
from collections import defaultdict
from typing import Any

from celery.beat import Scheduler

from config.operations.thread_workers import ThreadWorker
from games import background

log = logging.getLogger(__name__)

DEADLINE_THREADS = 4
DEADLINES_STUCK_SECONDS = 10
TICK_SECONDS = 0.25
"""The longest pause between two looks at the schedule."""


class BeatScheduler(Scheduler):
    """Keeps no state on disk, because every periodic task asks the database what is due.

    It runs the only worker of the `deadlines` queue. Every site has one beat, and beat runs nothing slow, so
    deadlines have capacity of their own however the operator has laid out the other workers.

    It never reads the wall clock. Celery's own scheduler does, and so stands still after a step back.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._last_runs: dict[str, float] = {}
        self._sent: defaultdict[str, list[str]] = defaultdict(list)
        """For each queue, the tasks that may still be waiting in it, oldest first."""
        self._deadline_worker = None
        if not kwargs.get("lazy"):  # Beat makes a lazy scheduler just to print its banner.
            self._deadline_worker = ThreadWorker(
                background.DEADLINES, DEADLINE_THREADS, stuck_seconds=DEADLINES_STUCK_SECONDS
            )

    def install_default_entries(self, data: Any) -> None:
        """Celery's only default entry cleans up results, and the site stores none."""

    def tick(self, *args: Any, **kwargs: Any) -> float:
        """Queue the tasks that are due. Returns the seconds until the next call."""
        now, pause = time.monotonic(), TICK_SECONDS
        entries: dict[str, Any] = self.schedule
        for name, entry in entries.items():
            remaining = self._last_runs.setdefault(name, now) + entry.schedule.seconds - now
            if remaining > 0:
                pause = min(pause, remaining)
            elif not self._is_waiting(entry):
                self._last_runs[name] = now
                self.apply_entry(entry)
        return pause

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        """Queue a task that is due, unless its queue is full."""
        try:
            if background.enqueue(entry.task, *entry.args, queue=_queue_of(entry)):
                self._sent[_queue_of(entry)].append(entry.task)
        except Exception:
            log.exception("Could not queue %s.", entry.task)  # An error that got out would end beat.

    def close(self) -> None:
        super().close()
        if self._deadline_worker:
            self._deadline_worker.stop()

    def _is_waiting(self, entry: Any) -> bool:
        """Whether its last run is still queued, so that runs do not pile up while no worker is free.

        Celery's `expires` would compare two wall clocks, and drop every run if beat's were behind.
        """
        sent = self._sent[_queue_of(entry)]
        del sent[: max(0, len(sent) - background.queue_length(_queue_of(entry)))]
        return entry.task in sent


def _queue_of(entry: Any) -> str:
    return str(entry.options.get("queue", background.GENERAL))
