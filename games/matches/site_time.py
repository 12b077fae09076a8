"""Site time is the wall clock less all the time that the site was down, so an outage costs nobody's clock."""

import logging
import time

from django.db.models import F

from games.models import Heartbeat

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
OUTAGE_SECONDS = 2.0
"""A longer silence of all web processes is an outage."""
RECONNECT_SECONDS = 5.0
"""Given back on top of an outage, for pages to find the site again."""

OVERDUE_SECONDS = 10.0
"""A deadline this far past means that no worker is enforcing them."""

_downtime: float | None = None


def now() -> float:
    """A process that has not yet heard of an outage errs towards later deadlines."""
    if _downtime is None:
        refresh()
    return time.time() - (_downtime or 0.0)


def refresh() -> Heartbeat:
    global _downtime
    heartbeat, _ = Heartbeat.objects.get_or_create(pk=1, defaults={"beat_at": time.time()})
    _downtime = heartbeat.downtime
    return heartbeat


def last_known_up() -> float:
    """In site time. Only a deadline before this was missed while the player could have moved."""
    heartbeat = refresh()
    return heartbeat.beat_at - heartbeat.downtime


def beat() -> None:
    """Called by every web process while it can take and deliver moves."""
    heartbeat, moment = refresh(), time.time()
    silence = moment - heartbeat.beat_at
    if silence < BEAT_SECONDS / 2:
        return
    lost = silence + RECONNECT_SECONDS if silence > OUTAGE_SECONDS else 0.0
    # Of two processes that notice one outage, only the first finds the row unchanged.
    unchanged = Heartbeat.objects.filter(pk=1, beat_at=heartbeat.beat_at)
    if unchanged.update(beat_at=moment, downtime=F("downtime") + lost) and lost:
        log.info("The site was down for %.1f s; all clocks get that time back.", silence)
        refresh()
