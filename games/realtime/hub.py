"""A web process listens on one channel for all of its sockets, so each message crosses Redis once."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import get_channel_layer

from games.realtime.redis_layer import PipeliningLayer
from games.rules import Json

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


class Listener(Protocol):
    def deliver(self, message: Json) -> None: ...


class Hub:
    """Listeners outlive a connection to the channel layer. Only one task subscribes, so nothing races."""

    def __init__(self) -> None:
        self.groups: dict[str, set[Listener]] = {}
        self.connections = self.messages = 0
        """How many there have been."""
        self._changed_groups: set[str] = set()
        self._has_changes = asyncio.Event()
        self._waiters: list[asyncio.Future[None]] = []
        self._connection: asyncio.Task[None] | None = None

    def join(self, group: str, listener: Listener) -> None:
        """Messages are sure to arrive only after `subscribed`."""
        if group not in self.groups:
            self.groups[group] = set()
            self._note_change(group)
        self.groups[group].add(listener)

    def leave(self, group: str, listener: Listener) -> None:
        self.groups[group].remove(listener)
        if not self.groups[group]:
            del self.groups[group]
            self._note_change(group)

    async def subscribed(self) -> None:
        """Waits until the groups joined so far are subscribed to, if need be through an outage."""
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.append(waiter)
        self._has_changes.set()
        await waiter

    def restart(self) -> None:
        """Give up a connection that has fallen silent."""
        if self._connection:
            self._connection.cancel()

    async def stay_connected(self) -> None:
        layer, logged = get_channel_layer(), -1
        while True:
            connection = self._connection = asyncio.create_task(self._connect(layer))
            try:
                await asyncio.wait([connection])
            finally:
                connection.cancel()
            error = None if connection.cancelled() else connection.exception()
            if error and logged != self.connections:
                logged = self.connections
                log.warning("Could not listen to the channel layer: %r", error)
            with suppress(Exception):
                await asyncio.wait_for(layer.flush(), 1)
            await asyncio.sleep(RETRY_SECONDS)

    def _note_change(self, group: str) -> None:
        self._changed_groups.add(group)
        self._has_changes.set()

    async def _connect(self, layer: Any) -> None:
        channel = await layer.new_channel()
        self.connections += 1
        self._changed_groups = set(self.groups)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._receive(layer, channel))
            tasks.create_task(self._subscribe(layer, channel))

    async def _subscribe(self, layer: Any, channel: str) -> None:
        while True:
            self._has_changes.clear()
            groups, self._changed_groups, waiting = self._changed_groups, set(), len(self._waiters)
            if isinstance(layer, PipeliningLayer):
                wanted = [group for group in groups if group in self.groups]
                await layer.change_groups(channel, add=wanted, discard=list(groups.difference(wanted)))
            else:
                for group in groups:
                    await (layer.group_add if group in self.groups else layer.group_discard)(group, channel)
            for waiter in self._waiters[:waiting]:
                if not waiter.done():
                    waiter.set_result(None)
            del self._waiters[:waiting]
            await self._has_changes.wait()

    async def _receive(self, layer: Any, channel: str) -> None:
        while True:
            message = await layer.receive(channel)
            self.messages += 1
            for listener in tuple(self.groups.get(message["group"], ())):
                try:
                    listener.deliver(message)
                except Exception:
                    log.exception("A socket could not take a message.")


hub = Hub()
