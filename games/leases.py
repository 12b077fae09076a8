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
ATTEMPTS_KEPT_SECONDS = 3600
MAX_ATTEMPTS = 2


@contextmanager
def lease(job: str) -> Iterator[int]:
    """Yields 0 if somebody else holds the lease, and otherwise the number of this attempt, from 1.

    An earlier attempt counts only if its holder died or exited, not if it returned or raised an error.
    """
    cache, key, token = caches["default"], _key(job), secrets.token_hex(8)
    if not cache.add(key, token, LEASE_SECONDS):
        yield 0
        return
    attempts_key, done = f"{key}:attempts", threading.Event()
    renewer = threading.Thread(target=_renew, args=(cache, key, token, done), name="lease", daemon=True)
    renewer.start()
    finished = [key, attempts_key]
    try:
        attempt = cache.get(attempts_key, 0) + 1
        cache.set(attempts_key, attempt, ATTEMPTS_KEPT_SECONDS)
        yield attempt
    except SystemExit:
        finished.remove(attempts_key)
        raise
    finally:
        done.set()
        renewer.join()
        with suppress(RedisError):
            if cache.get(key) == token:
                cache.delete_many(finished)


def check_attempt(attempt: int) -> None:
    """One worker may die by chance. If two die on the same job, the job is taken to be the cause."""
    if attempt > MAX_ATTEMPTS:
        raise RuntimeError(f"This job has ended {attempt - 1} workers, and is not tried again.")


def is_leased(job: str) -> bool:
    return caches["default"].has_key(_key(job))


def _key(job: str) -> str:
    return f"lease:{job}"


def _renew(cache: BaseCache, key: str, token: str, done: threading.Event) -> None:
    while not done.wait(RENEW_SECONDS):
        with suppress(RedisError):
            # The key is missing after Redis has restarted.
            if not cache.add(key, token, LEASE_SECONDS) and cache.get(key) == token:
                cache.touch(key, LEASE_SECONDS)
