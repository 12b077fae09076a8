"""Site time is the wall clock minus all downtime. Clocks run on it, so an outage costs no player any time."""

import logging
import time

from django.db.models import F

from games.models import Heartbeat

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
OUTAGE_SECONDS = 2.0
"""A longer gap between two heartbeats, from any web processes, is an outage."""
RECONNECT_SECONDS = 5.0
"""Added to each outage, so that pages have time to reconnect."""

OVERDUE_SECONDS = 10.0
"""If a deadline is this far overdue, nothing is enforcing deadlines."""

_downtime: float | None = None


def now() -> float:
    """In a process that has not yet read the latest downtime this runs ahead, so it sets later deadlines."""
    if _downtime is None:
        refresh()
    return time.time() - (_downtime or 0.0)


def refresh() -> Heartbeat:
    global _downtime
    heartbeat, _ = Heartbeat.objects.get_or_create(pk=1, defaults={"beat_at": time.time()})
    _downtime = heartbeat.downtime
    return heartbeat


def last_known_up() -> float:
    """The last heartbeat, in site time. A later deadline may have fallen in an outage."""
    heartbeat = refresh()
    return heartbeat.beat_at - heartbeat.downtime


def beat() -> None:
    """Called by every web process while it can take and deliver moves."""
    heartbeat, moment = refresh(), time.time()
    gap = moment - heartbeat.beat_at
    if gap < BEAT_SECONDS / 2:
        return
    lost = gap + RECONNECT_SECONDS if gap > OUTAGE_SECONDS else 0.0
    # Of two processes that notice one outage, only the first finds the row unchanged.
    unchanged = Heartbeat.objects.filter(pk=1, beat_at=heartbeat.beat_at)
    if unchanged.update(beat_at=moment, downtime=F("downtime") + lost) and lost:
        log.info("The site was down for %.1f s; all clocks get that time back.", gap)
        refresh()
