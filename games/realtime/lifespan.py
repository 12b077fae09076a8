"""The tasks that a web process runs beside its sockets."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from games.matches import site_time
from games.realtime import broadcast, database_threads
from games.realtime.admission import admission
from games.realtime.database_threads import OUTAGES
from games.realtime.heartbeat import heartbeat
from games.realtime.hub import hub
from games.realtime.site_status import SiteStatus
from games.realtime.socket_checks import check_sockets

log = logging.getLogger(__name__)

STOP_SECONDS = 2


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    broadcast.use_loop(asyncio.get_running_loop())
    tasks = [asyncio.create_task(hub.stay_connected()), asyncio.create_task(admission.keep_admitting())]
    with suppress(*OUTAGES):
        await heartbeat.connect()
        await heartbeat.beat()  # The first request must find the site healthy, and its clocks held.
    jobs = dict.fromkeys([heartbeat.beat, SiteStatus().check], site_time.BEAT_SECONDS) | {check_sockets: 1}
    tasks += [asyncio.create_task(_run_periodically(job, seconds)) for job, seconds in jobs.items()]
    yield
    for task in tasks:
        task.cancel()
    with suppress(*OUTAGES):
        stopping = database_threads.run(database_threads.HEARTBEAT, heartbeat.counter.stop)
        await asyncio.wait_for(stopping, STOP_SECONDS)


async def _run_periodically(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    failing = False
    while True:
        try:
            await job()
            failing = False
        except OUTAGES as error:
            if not failing:
                log.warning("The database or Redis does not answer: %r", error)
            failing = True
        except Exception:
            log.exception("A periodic job failed.")
        await asyncio.sleep(seconds)
