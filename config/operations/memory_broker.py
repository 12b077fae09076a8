"""The Celery broker of embedded mode: kombu's own, but a worker waits for a task instead of polling."""

from collections.abc import Callable
from typing import Any

from kombu.transport import memory

WAIT_SECONDS = 0.5


class Channel(memory.Channel):
    def _get_and_deliver(self, queue: str, callback: Callable[[Any, str], None]) -> None:
        """Waiting on one queue holds up no other, because each worker has a single queue."""
        callback(self._queue_for(queue).get(timeout=WAIT_SECONDS), queue)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = None
