"""The rounds that a web process makes while it serves."""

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
"""Each second a tenth of the sockets is looked at, so that the work never comes in one lump."""
RECHECK_LAPS = 60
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

    def hear(self, message: Json) -> None:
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
_rounds = itertools.count()


async def look_after_sockets() -> None:
    """A process can die between a change and its announcement, and an operator's shell announces nothing."""
    lap, turn = divmod(next(_rounds), SLICES)
    sockets = [socket for socket in open_sockets if (socket.user_id or socket.number) % SLICES == turn]
    if not sockets:
        return
    # Each user is noted every second lap, which is still well within `presence.ONLINE_FOR`.
    users = {s.user_id for s in sockets if s.user_id and s.user_id // SLICES % 2 == lap % 2}
    tables = [socket for socket in sockets if isinstance(socket, MatchSocket)]
    banned, revisions = await database_threads.run(
        database_threads.READS, partial(_look_up, users, {t.match_id for t in tables})
    )
    asyncio.get_running_loop().call_later(DELIVERY_SECONDS, _mend_gaps, tables, revisions)
    for socket in sockets:
        due = socket.number % RECHECK_LAPS == lap % RECHECK_LAPS
        if socket.user_id and (due or socket.user_id in banned) and socket in open_sockets:
            socket.recheck()


def _mend_gaps(tables: list[MatchSocket], revisions: dict[str, int]) -> None:
    for table in tables:
        if revisions.get(table.match_id, -1) > table.revision and table in open_sockets:
            table.catch_up()


def _look_up(users: set[int], matches: set[str]) -> tuple[set[int], dict[str, int]]:
    presence.mark_seen(users)
    banned = User.objects.filter(is_active=False, seen_at__gte=presence.online_since())
    revisions = Match.objects.filter(pk__in=matches).values_list("id", "revision")
    return set(banned.values_list("pk", flat=True)), dict(revisions)


async def keep_doing(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except OUTAGES as error:
            if not failing:
                log.warning("The database or Redis does not answer: %r", error)
            failing = True
        except Exception:
            log.exception("A periodic chore failed.")
        await asyncio.sleep(seconds)


async def start() -> list[asyncio.Task[None]]:
    broadcast.use_loop(asyncio.get_running_loop())
    with suppress(*OUTAGES):
        await heartbeat.beat()  # So that the first request finds the site healthy, and its clocks set right.
    return [
        asyncio.create_task(keep_doing(heartbeat.beat, site_time.BEAT_SECONDS)),
        asyncio.create_task(keep_doing(look_after_sockets, 1)),
    ]
