"""The rounds that a web process makes while it serves."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from accounts import presence
from games import broadcast, site_time
from games.models import Match
from games.rules import Json
from games.sockets import threads
from games.sockets.base import OUTAGES, TRY_AGAIN_LATER, open_sockets
from games.sockets.hub import hub
from games.sockets.match import MatchSocket

log = logging.getLogger(__name__)

SLICES = 10
"""Each second a tenth of the sockets is looked at, so that the work never comes in one lump."""
RECHECK_ROUNDS = 60
ECHO_SECONDS = 3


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
            await threads.run(threads.PULSE, site_time.beat)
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
    lap, turn = divmod(next(_rounds), SLICES)
    sockets = [socket for socket in open_sockets if hash(socket) % 1009 % SLICES == turn]
    if users := {socket.user_id for socket in sockets if socket.user_id}:
        await threads.run(threads.READS, partial(presence.mark_seen, users))
    # A process can die between storing a move and announcing it, and an operator's shell announces nothing.
    tables = [socket for socket in sockets if isinstance(socket, MatchSocket)]
    if tables:
        stored = Match.objects.filter(pk__in={socket.match_id for socket in tables}).values_list(
            "id", "revision"
        )
        revisions = await threads.run(threads.READS, lambda: dict(stored))
        await asyncio.sleep(0.2)  # Lets announcements that are on their way arrive.
        for table in tables:
            if revisions.get(table.match_id, -1) > table.revision and table in open_sockets:
                table.catch_up()
    for socket in sockets:
        if (
            socket.user_id
            and socket.user_id % RECHECK_ROUNDS == lap % RECHECK_ROUNDS
            and socket in open_sockets
        ):
            socket.recheck()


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


def start() -> list[asyncio.Task[None]]:
    broadcast.use_loop(asyncio.get_running_loop())
    return [
        asyncio.create_task(keep_doing(heartbeat.beat, site_time.BEAT_SECONDS)),
        asyncio.create_task(keep_doing(look_after_sockets, 0.8)),
    ]
