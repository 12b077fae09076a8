"""What a web process does periodically: write its heartbeat, and check its sockets."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from django.conf import settings

from accounts import presence
from accounts.models import User
from games.matches import site_time
from games.models import Match
from games.realtime import broadcast, database_threads
from games.realtime.base_consumer import OUTAGES, TRY_AGAIN_LATER, open_sockets
from games.realtime.hub import hub
from games.realtime.match_consumer import MatchSocket
from games.rules import Json

log = logging.getLogger(__name__)

SLICES = 10
"""A tenth of the sockets is checked each second, which spreads the work out."""
RECHECK_CYCLES = 60
DELIVERY_SECONDS = 3
"""An update may be this late before it counts as lost. Snapshots would only slow a busy process more."""
ECHO_SECONDS = None if settings.EMBEDDED else 4
"""The in-memory layer cannot fail; there a late echo only means a busy machine."""


class Heartbeat:
    """The site counts as up while a message comes back through the channel layer and the database answers."""

    def __init__(self) -> None:
        self.group = f"echo.{id(self)}.{time.time_ns()}"
        self.echo = asyncio.Event()
        self.healthy = False

    def deliver(self, message: Json) -> None:
        self.echo.set()

    async def beat(self) -> None:
        try:
            await self._hear_echo()
            await database_threads.run(database_threads.HEARTBEAT, site_time.beat)
        except OUTAGES:
            self.healthy = False
            # Pages now show "reconnecting", and start from a snapshot when they get through again.
            for socket in open_sockets:
                socket.put(TRY_AGAIN_LATER)
            raise
        self.healthy = True

    async def _hear_echo(self) -> None:
        try:
            async with asyncio.timeout(ECHO_SECONDS):
                await hub.join(self.group, self)
                self.echo.clear()
                broadcast.publish(self.group, {"type": "echo"})
                await self.echo.wait()
        except OUTAGES:
            await hub.restart()
            raise


heartbeat = Heartbeat()
_ticks = itertools.count()


async def check_sockets() -> None:
    """Find missed updates and bans. A process can die before it announces a change that it stored."""
    cycle, current_slice = divmod(next(_ticks), SLICES)
    sockets = [
        socket for socket in open_sockets if (socket.user_id or socket.number) % SLICES == current_slice
    ]
    if not sockets:
        return
    # Each user is marked as online every second cycle, which is still well within `presence.ONLINE_FOR`.
    users = {s.user_id for s in sockets if s.user_id and s.user_id // SLICES % 2 == cycle % 2}
    match_sockets = [socket for socket in sockets if isinstance(socket, MatchSocket)]
    banned, revisions = await database_threads.run(
        database_threads.READS, partial(_look_up, users, {t.match_id for t in match_sockets})
    )
    asyncio.get_running_loop().call_later(
        DELIVERY_SECONDS, _catch_up_lagging_sockets, match_sockets, revisions
    )
    for socket in sockets:
        due = socket.number % RECHECK_CYCLES == cycle % RECHECK_CYCLES
        if socket.user_id and (due or socket.user_id in banned) and socket in open_sockets:
            socket.recheck()


def _catch_up_lagging_sockets(match_sockets: list[MatchSocket], revisions: dict[str, int]) -> None:
    for socket in match_sockets:
        if revisions.get(socket.match_id, -1) > socket.revision and socket in open_sockets:
            socket.catch_up()


def _look_up(users: set[int], matches: set[str]) -> tuple[set[int], dict[str, int]]:
    presence.mark_seen(users)
    banned = User.objects.filter(is_active=False, seen_at__gte=presence.online_since())
    revisions = Match.objects.filter(pk__in=matches).values_list("id", "revision")
    return set(banned.values_list("pk", flat=True)), dict(revisions)


async def run_periodically(job: Callable[[], Awaitable[None]], seconds: float) -> None:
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


async def start() -> list[asyncio.Task[None]]:
    broadcast.use_loop(asyncio.get_running_loop())
    with suppress(*OUTAGES):
        await heartbeat.beat()  # The first request must find the site healthy and the downtime booked.
    return [
        asyncio.create_task(run_periodically(heartbeat.beat, site_time.BEAT_SECONDS)),
        asyncio.create_task(run_periodically(check_sockets, 1)),
    ]
