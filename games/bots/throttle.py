"""Keeps bots from crowding people out of an embedded site, which has one interpreter and one writer.

Bots store their moves one at a time, so a person's move waits for at most one of them. After each, all bots
rest for as long as it took. A busier process takes longer, so the bots slow down when it needs them to.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

MAX_REST_SECONDS = 0.1

_lock = threading.Lock()
_rest_until = 0.0


@contextmanager
def throttled() -> Iterator[None]:
    global _rest_until
    if not settings.EMBEDDED:
        yield
        return
    with _lock:
        if (rest := _rest_until - time.monotonic()) > 0:
            time.sleep(rest)
        began = time.monotonic()
        try:
            yield
        finally:
            ended = time.monotonic()
            _rest_until = ended + min(ended - began, MAX_REST_SECONDS)
