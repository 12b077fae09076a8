"""Locks between processes: for the embedded data folder, and for migrations."""

import fcntl
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

log = logging.getLogger(__name__)

MIGRATION_LOCK = 0x4C4F4E47
RETRY_SECONDS = 0.25


@contextmanager
def lock_data_folder() -> Iterator[None]:
    """An embedded site is one process. The system frees the lock however that process ends."""
    with (settings.DATA_FOLDER / "server.lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"A server is running on LONGHOUSE_DATA ({settings.DATA_FOLDER}).") from None
        yield


@contextmanager
def migration_lock() -> Iterator[None]:
    """Web processes that start together migrate one after the other."""
    if connection.vendor != "postgresql":
        yield
        return
    # The lock belongs to a transaction on a connection of its own. Behind PgBouncer, a session's lock
    # would stay on a server connection that its owner may never get again.
    with connection.wrap_database_errors, psycopg.connect(**connection.get_connection_params()) as holder:
        if not _try_lock(holder):
            log.info("Waiting for another process to finish migrating.")
            while not _try_lock(holder):
                time.sleep(RETRY_SECONDS)
        yield


def _try_lock(holder: psycopg.Connection) -> bool:
    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    if holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK]).fetchone() == (True,):
        return True
    holder.rollback()  # A blocking wait could take up PgBouncer's whole pool.
    return False
