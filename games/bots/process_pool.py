"""Runs slow, pure functions in child processes, so that they cannot hold up the moves of a web process.

Each kind of work has a pool of its own, with its own capacity, time limit and priority.
"""

import atexit
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_noop

from accounts.waiting import waiting
from games.bots.child_process import ChildDied, ChildProcess, ChildTooSlow, Result
from games.refusals import TooMany

log = logging.getLogger(__name__)

MAX_WAIT_SECONDS = 30


class Busy(TooMany):
    """The job was not run to its end, through no fault of its own. It can be tried again."""

    def __init__(self) -> None:
        super().__init__(gettext_noop("The site is too busy for this right now. Try again in a moment."))


@dataclass
class ProcessPool:
    size: int
    seconds: int
    """The limit on a job's running time. The time that it waits for a free process does not count."""
    niceness: int
    max_waiting: int = 0

    def __post_init__(self) -> None:
        self._started = self._stopped = False
        self._jobs = 0
        self._free = threading.Semaphore(self.size)
        self._idle: list[ChildProcess] = []
        self._working: set[ChildProcess] = set()
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        """The number of jobs that wait for a free process."""
        return max(0, self._jobs - self.size)

    def start(self) -> None:
        """Until this is called, jobs run in the caller's process. A cluster's Celery workers rely on that."""
        self._started = True
        atexit.register(self.stop)  # Python would otherwise wait for the children for ever.

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for child in (*self._idle, *self._working):
                child.kill()

    def run(self, function: Callable[..., Result], *args: Any) -> Result:
        """Raises what the function raises, `Busy`, or `TooMany` if the job passes its time limit or dies."""
        if not self._started:
            return function(*args)
        with waiting(), self._turn(), self._child() as child:
            try:
                return child.run(function, args, seconds=self.seconds)
            except ChildDied as error:
                if self._stopped:
                    raise Busy from None
                raise TooMany("The process that worked on this has died. Try again.") from error
            except ChildTooSlow:
                limit = self.seconds
                raise TooMany("This takes longer than the limit of %(limit)d seconds.", limit=limit) from None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with self._lock:
            if self._jobs >= self.size + self.max_waiting:
                raise Busy
            self._jobs += 1
        try:
            if not self._free.acquire(timeout=MAX_WAIT_SECONDS):
                raise Busy
            try:
                yield
            finally:
                self._free.release()
        finally:
            with self._lock:
                self._jobs -= 1

    @contextmanager
    def _child(self) -> Iterator[ChildProcess]:
        """The one that was used last, so that a quiet site starts few processes."""
        with self._lock:
            if self._stopped:
                raise Busy
            child = self._idle.pop() if self._idle else None
        if child is None or not child.is_alive():
            child = self._start_child()
        with self._lock:
            self._working.add(child)
            if self._stopped:
                child.kill()
                raise Busy
        try:
            yield child
        finally:
            with self._lock:
                self._working.remove(child)
                self._idle.append(child)

    def _start_child(self) -> ChildProcess:
        try:
            return ChildProcess(self.niceness)
        except (ChildDied, OSError) as error:
            log.warning("Could not start a child process: %r", error)
            raise Busy from error


# Celery's queues hold the bot turns and reviews that wait, so those two pools need no waiting places.
BOTS = ProcessPool(size=4, seconds=30, niceness=5)
HINTS = ProcessPool(size=2, seconds=30, niceness=5, max_waiting=48)
RECORDS = ProcessPool(size=2, seconds=30, niceness=10, max_waiting=64)
REVIEWS = ProcessPool(size=1, seconds=600, niceness=15)
PAIRING = ProcessPool(size=1, seconds=30, niceness=5, max_waiting=2)
POOLS = (BOTS, HINTS, RECORDS, REVIEWS, PAIRING)
