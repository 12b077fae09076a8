"""Sends messages to the sockets of all web processes, from any thread. A snapshot replaces a lost one."""

import asyncio
import logging
import os
import threading
from collections.abc import Iterable

import orjson
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from games.realtime.redis_layer import PipeliningLayer
from games.rules import Json

log = logging.getLogger(__name__)

LOBBY = "lobby"
MAX_WAITING = 20_000


def match_group(match_id: str) -> str:
    return f"match.{match_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def page_group(page: str) -> str:
    return f"page.{page}"


class Publisher:
    """Sends messages in order from one event loop: the server's, or in a worker one of its own."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.pid = os.getpid()
        self._waiting: list[Json] = []
        self._sender: asyncio.Task[None] | None = None

    def add(self, message: Json) -> None:
        if len(self._waiting) >= MAX_WAITING:
            return  # The channel layer hangs. The heartbeat will notice, and sockets will start afresh.
        self._waiting.append(message)
        if self._sender is None or self._sender.done():
            self._sender = self.loop.create_task(self._send_all())

    async def _send_all(self) -> None:
        layer = get_channel_layer()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                if isinstance(layer, PipeliningLayer):
                    await layer.send_to_groups(batch)
                else:
                    for message in batch:
                        await layer.group_send(message["group"], message)
            except Exception as error:
                log.warning("Could not reach the channel layer: %s", error)


_publisher: Publisher | None = None
_lock = threading.Lock()


def use_loop(loop: asyncio.AbstractEventLoop | None) -> None:
    global _publisher
    _publisher = Publisher(loop) if loop else None


def publish(group: str, message: Json) -> None:
    with _lock:
        if _publisher is None or _publisher.pid != os.getpid():
            if settings.EMBEDDED:
                return  # Not the server's process, so there are no sockets to reach.
            loop = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="publisher", daemon=True).start()
            use_loop(loop)
    assert _publisher
    _publisher.loop.call_soon_threadsafe(_publisher.add, {**message, "group": group})


def notify(user_ids: Iterable[int], notice: Json) -> None:
    """Once the transaction commits, send a frame to these users' site sockets."""
    for user_id in user_ids:
        publish_on_commit(user_group(user_id), {"type": "notice", "frame": orjson.dumps(notice).decode()})


def page_changed(page: str, part: str = "") -> None:
    """Once the transaction commits, have those who watch a page read it again. Anybody can listen to this."""
    frame = orjson.dumps({"type": "page", "page": page, "part": part}).decode()
    publish_on_commit(page_group(page), {"type": "notice", "frame": frame})


def publish_on_commit(group: str, message: Json) -> None:
    transaction.on_commit(lambda: publish(group, message))
