"""Django's SQLite backend, in which the threads of a process queue for the single write lock.

SQLite itself lets a waiting writer sleep for up to 100 ms between tries. Under steady writing, that writer
can miss its turn for seconds. A lock of the process wakes the next writer at once. Between processes,
SQLite's own lock still decides.
"""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

WRITING_STATEMENTS = ("INSERT", "UPDATE", "DELETE")

_write_locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._held_lock: threading.Lock | None = None
        self.execute_wrappers.append(self._execute_with_lock)

    def _execute_with_lock(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if self._held_lock or not sql.startswith(("BEGIN", *WRITING_STATEMENTS)):
            return execute(sql, *args)
        lock = _write_locks[str(self.settings_dict["NAME"])]
        if not lock.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._held_lock = lock
        try:
            return execute(sql, *args)
        finally:
            self._release_unless_in_transaction()

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._release_unless_in_transaction()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._release_unless_in_transaction()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._release()

    def _release_unless_in_transaction(self) -> None:
        if self._held_lock and not self.connection.in_transaction:
            self._release()

    def _release(self) -> None:
        lock, self._held_lock = self._held_lock, None
        if lock:
            lock.release()
