"""Hashes passwords as Django does, but only a few at once."""

import os
import threading
from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

from accounts.waiting import waiting

_CORES = threading.Semaphore(max((os.cpu_count() or 2) // 2, 1))


class QueuedHasher(PBKDF2PasswordHasher):
    """A hash takes a core for a good part of a second. It needs no GIL, so other requests run meanwhile."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        if connection.in_atomic_block:  # Queueing would keep its locks for longer.
            return super().encode(*args, **kwargs)
        with waiting(), _CORES:
            return super().encode(*args, **kwargs)
