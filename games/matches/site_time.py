"""Site time is what clocks run on. It never goes back, and stands still while players may be unable to move.

The web processes count it in the `Heartbeat` row, by the rules of `games.core.uptime`.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import asdict
from typing import NamedTuple

from games.core.uptime import Uptime
from games.models import Heartbeat

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
OUTAGE_SECONDS = 2.0
"""A longer gap between two heartbeats of a web process is an outage."""
READING_SECONDS = 2.0
"""For this long after reading site time, a process counts on by itself."""
OVERDUE_SECONDS = 10.0
"""If a deadline is this far overdue, nothing is enforcing deadlines."""


class Reading(NamedTuple):
    stored: Uptime
    read_at: float
    """On this process's monotonic clock."""

    def uncounted(self) -> float:
        """The uptime that the next heartbeats will count. Negative while site time is being held."""
        return self.stored.latest + time.monotonic() - self.read_at - self.stored.counted_until


_reading: Reading | None = None
_checked_at = _latest_given = 0.0
_lock = threading.Lock()


def now() -> float:
    if _reading is None or time.monotonic() - _checked_at > READING_SECONDS:
        refresh()
    return by_last_reading()


def by_last_reading() -> float:
    """Makes no query, so the event loop may call it. In a web process, the heartbeat keeps it fresh."""
    global _latest_given
    with _lock:
        if reading := _reading:
            estimate = reading.stored.site_time + min(max(0.0, reading.uncounted()), OUTAGE_SECONDS)
            _latest_given = max(_latest_given, estimate)
        return _latest_given


def last_known_up() -> float:
    """The site time until which every web process was up. A later deadline may have fallen in an outage."""
    return refresh().stored.site_time


def is_running() -> bool:
    """By the last reading, so this makes no query."""
    return _reading is not None and 0 <= _reading.uncounted() <= OUTAGE_SECONDS


def refresh() -> Reading:
    return _remember(_read()[0])


class Counter:
    """One web process's part in counting site time."""

    def __init__(self, process: str) -> None:
        self.process = process
        self._last: Reading | None = None
        self._wall_offset = _wall_offset()

    def beat(self, *, hold: bool = False) -> None:
        """Call this while the process can take and deliver moves; with `hold` if players wait to get in."""
        # A machine that wakes from sleep shows no gap on its monotonic clock, only a step of its wall clock.
        offset = _wall_offset()
        hold = hold or abs(offset - self._wall_offset) > OUTAGE_SECONDS
        last, counted_at = self._last, 0.0

        def count(stored: Uptime) -> Uptime:
            nonlocal counted_at
            counted_at = time.monotonic()
            if last is None:
                return stored.after_start(self.process)
            if counted_at - last.read_at > OUTAGE_SECONDS:
                return stored.after_beat(self.process, stored.latest, hold=True)
            return stored.after_beat(self.process, last.stored.latest + counted_at - last.read_at, hold=hold)

        self._last, self._wall_offset = Reading(_change(count), counted_at), offset
        if last and (gap := counted_at - last.read_at) > OUTAGE_SECONDS:
            log.info("The site was down for %.1f s; clocks stood still.", gap)

    def has_others(self) -> bool:
        """Whether further web processes were counting at this one's last heartbeat."""
        return self._last is not None and len(self._last.stored.processes) > 1

    def stop(self) -> None:
        _change(lambda stored: stored.without(self.process))


def _change(edit: Callable[[Uptime], Uptime]) -> Uptime:
    # No lock is held between reading and writing, because a process that froze there would stop all others.
    while True:
        stored, revision = _read()
        changed = edit(stored)
        if Heartbeat.objects.filter(pk=1, revision=revision).update(**asdict(changed), revision=revision + 1):
            return _remember(changed).stored


def _read() -> tuple[Uptime, int]:
    # Any start would do. This one makes the times in the database easier to read.
    row, _ = Heartbeat.objects.get_or_create(pk=1, defaults={"site_time": time.time()})
    return Uptime(row.site_time, row.counted_until, row.processes), row.revision


def _remember(stored: Uptime) -> Reading:
    global _reading, _checked_at
    reading, _checked_at = _reading, time.monotonic()
    if reading is None or reading.stored != stored:  # Otherwise the earlier reading was nearer to the beat.
        _reading = reading = Reading(stored, _checked_at)
    return reading


def _wall_offset() -> float:
    return time.time() - time.monotonic()
