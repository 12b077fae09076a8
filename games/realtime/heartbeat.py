"""A web process's proof, twice a second, that it can take and deliver moves."""

import asyncio
import math
import time
import uuid
from contextlib import suppress
from functools import partial

from games.matches import site_time
from games.realtime import broadcast, database_threads
from games.realtime.admission import PATIENCE_SECONDS, admission
from games.realtime.base_consumer import check_access, open_sockets
from games.realtime.batching import move_batcher
from games.realtime.hub import hub
from games.rules import Json

ECHO_ATTEMPTS = 8
"""Counting attempts, rather than seconds, gives a busy process more time."""
ECHO_SECONDS = 0.5
HEALTHY_SECONDS = 4
"""A process is unhealthy once it has had no heartbeat for this long."""


class Heartbeat:
    """The site counts as up while a message comes back through the channel layer and the database answers.

    A late heartbeat closes no socket, because their coming back would only add to the load.
    """

    def __init__(self) -> None:
        self._group = f"echo.{uuid.uuid4().hex}"
        self.counter = site_time.Counter(self._group)
        self._echo = asyncio.Event()
        self._sent = self._heard = self._connections = 0
        self._has_missed_messages = False
        self._beat_at = -math.inf

    @property
    def healthy(self) -> bool:
        return self.silence() < HEALTHY_SECONDS

    def silence(self) -> float:
        """The seconds since the last heartbeat."""
        return time.monotonic() - self._beat_at

    def deliver(self, message: Json) -> None:
        self._has_missed_messages |= message["number"] != self._heard + 1
        self._heard = message["number"]
        self._echo.set()

    async def beat(self) -> None:
        await self._hear_echo()
        if self._has_missed_messages or self._connections != hub.connections:
            await check_access(list(open_sockets))
            self._has_missed_messages, self._connections = False, hub.connections
            for socket in open_sockets:
                socket.catch_up()
        hold = admission.keeps_players_waiting() or move_batcher.longest_wait() > PATIENCE_SECONDS
        count = partial(self.counter.beat, hold=hold)
        await database_threads.run(database_threads.HEARTBEAT, count)
        self._beat_at = time.monotonic()

    async def _hear_echo(self) -> None:
        hub.join(self._group, self)
        first, messages = self._sent + 1, hub.messages
        for _ in range(ECHO_ATTEMPTS):
            self._sent += 1
            broadcast.publish(self._group, {"type": "echo", "number": self._sent})
            with suppress(TimeoutError):
                async with asyncio.timeout(ECHO_SECONDS):
                    while self._heard < first:
                        self._echo.clear()
                        await self._echo.wait()
            if self._heard >= first:
                return
        if hub.messages == messages:  # Otherwise the connection works, and is only behind.
            hub.restart()
            await check_access(list(open_sockets))  # Word of a logout cannot arrive.
        raise TimeoutError("No echo came through the channel layer.")

    async def connect(self) -> None:
        hub.join(self._group, self)
        await asyncio.wait_for(hub.subscribed(), ECHO_ATTEMPTS * ECHO_SECONDS)


heartbeat = Heartbeat()
