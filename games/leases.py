"""A lease lets only one worker at a time do a job. It is kept in the cache that all processes share.

The holder renews it for as long as the job runs, and it lapses soon after the holder dies. Losing the cache
can only make a job run twice, which every task allows for.
"""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.cache import BaseCache, caches
from redis import RedisError

LEASE_SECONDS = 6.0
RENEW_SECONDS = 1.0


@contextmanager
def lease(job: str) -> Iterator[bool]:
    """Yields whether the lease was free, and is now the caller's."""
    cache, key, token = caches["default"], _key(job), secrets.token_hex(8)
    if not cache.add(key, token, LEASE_SECONDS):
        yield False
        return
    done = threading.Event()
    threading.Thread(target=_renew, args=(cache, key, done), name="lease", daemon=True).start()
    try:
        yield True
    finally:
        done.set()
        with suppress(RedisError):
            if cache.get(key) == token:
                cache.delete(key)


def is_leased(job: str) -> bool:
    return caches["default"].has_key(_key(job))


def _key(job: str) -> str:
    return f"lease:{job}"


def _renew(cache: BaseCache, key: str, done: threading.Event) -> None:
    while not done.wait(RENEW_SECONDS):
        with suppress(RedisError):
            cache.touch(key, LEASE_SECONDS)
