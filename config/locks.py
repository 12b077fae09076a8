"""Keeps two processes from doing what only one may."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

MIGRATION_LOCK = 0x4C4F4E47


@contextmanager
def data_folder_to_oneself() -> Iterator[None]:
    """An embedded site is one process. The system frees the lock however that process ends."""
    with (settings.DATA_FOLDER / "server.lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"A server is running on LONGHOUSE_DATA ({settings.DATA_FOLDER}).") from None
        yield


@contextmanager
def turn_to_migrate() -> Iterator[None]:
    """Web processes that start together migrate one after the other."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
