"""Lets other requests run while one waits for something slow, such as a child process or a mail server."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

from django.db import connection

free_running_place: ContextVar[Callable[[], AbstractContextManager[None]]] = ContextVar(
    "free_running_place", default=nullcontext
)
"""The web process sets this for each request."""


@contextmanager
def waiting() -> Iterator[None]:
    """Inside, the thread has no place among the running requests, and no database connection.

    A transaction keeps its connection, so wait outside one.
    """
    # SQLite's connections come from no pool, so nobody else is waiting for this one.
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
    free_place = free_running_place.get()
    outer = free_running_place.set(nullcontext)  # A wait inside this one has no place left to free.
    try:
        with free_place():
            yield
    finally:
        free_running_place.reset(outer)
