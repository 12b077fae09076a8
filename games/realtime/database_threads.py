"""A few long-lived threads, each with its own database connection, do the sockets' blocking work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.conf import settings
from django.db import Error, connection
from redis import RedisError

Result = TypeVar("Result")
OUTAGES = (Error, RedisError, OSError)

# SQLite has one writer, and a second thread would only sleep on its lock.
MOVES = ThreadPoolExecutor(1 if settings.EMBEDDED else 3, "moves")
READS = ThreadPoolExecutor(2, "reads")
HEARTBEAT = ThreadPoolExecutor(1, "heartbeat")


def run(threads: ThreadPoolExecutor, work: Callable[[], Result]) -> asyncio.Future[Result]:
    return asyncio.get_running_loop().run_in_executor(threads, _with_connection, work)


def _with_connection(work: Callable[[], Result]) -> Result:
    try:
        return work()
    except Error:
        was_connected = connection.connection is not None  # If not, the pool may only have been busy.
        connection.close()
        if was_connected and (pool := getattr(connection, "pool", None)):
            pool.drain()  # The idle connections are dead too, and the pool would pause after trying each.
        raise
