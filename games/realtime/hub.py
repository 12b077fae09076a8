"""A web process listens on one channel for all of its sockets, so each message crosses Redis once."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import get_channel_layer

from games.rules import Json

log = logging.getLogger(__name__)


class Listener(Protocol):
    def deliver(self, message: Json) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.groups: defaultdict[str, set[Listener]] = defaultdict(set)
        self._layer: Any = None
        self._channel = ""
        self._lock = asyncio.Lock()
        self._receiver: asyncio.Task[None] | None = None

    async def join(self, group: str, listener: Listener) -> None:
        async with self._lock:
            if self._receiver is None:
                self._layer = get_channel_layer()
                self._channel = await self._layer.new_channel()
                self._receiver = asyncio.create_task(self._receive())
            if group not in self.groups:
                await self._layer.group_add(group, self._channel)
            self.groups[group].add(listener)

    async def leave(self, group: str, listener: Listener) -> None:
        async with self._lock:
            if group not in self.groups:
                return
            self.groups[group].discard(listener)
            if not self.groups[group]:
                del self.groups[group]
                try:
                    await self._layer.group_discard(group, self._channel)
                except Exception as error:
                    log.warning("Could not leave %s: %s", group, error)

    async def restart(self) -> None:
        """Forget every subscription. The next `join` connects anew, and fails while Redis is down."""
        receiver, self._receiver = self._receiver, None
        self.groups.clear()
        if receiver:
            receiver.cancel()
        if self._layer:
            with suppress(Exception):
                await asyncio.wait_for(self._layer.flush(), 1)

    async def _receive(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            for listener in tuple(self.groups.get(message["group"], ())):
                try:
                    listener.deliver(message)
                except Exception:
                    log.exception("A socket could not take a message.")


hub = Hub()
