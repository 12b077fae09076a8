"""A lease lets only one worker at a time do a job. It is kept in the cache that all processes share.

The holder renews it for as long as the job runs, and it lapses soon after the holder dies. Losing the cache
can only make a job run twice, which every task allows for.

A cache expires keys by its wall clock. If that steps back, a dead holder's lease would outlast the step. So
each renewal changes the value, and a value that a process has seen unchanged for too long counts as lapsed.
"""

import itertools
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.cache import BaseCache, caches
from redis import RedisError

LEASE_SECONDS = 6.0
RENEW_SECONDS = 1.0
ATTEMPTS_KEPT_SECONDS = 3600
MAX_ATTEMPTS = 2
MAX_WATCHED = 10_000

_watched: dict[str, tuple[str, float]] = {}
"""For each lease that somebody else holds, its value and since when this process has seen it."""


@contextmanager
def lease(job: str) -> Iterator[int]:
    """Yields 0 if somebody else holds the lease, and otherwise the number of this attempt, from 1.

    An earlier attempt counts only if its holder died or exited, not if it returned or raised an error.
    """
    cache, key, token = caches["default"], _key(job), secrets.token_hex(8)
    taken = cache.add(key, token, LEASE_SECONDS)
    if not taken and (is_leased(job) or not cache.add(key, token, LEASE_SECONDS)):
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
            if cache.get(key, "").startswith(token):
                cache.delete_many(finished)


def check_attempt(attempt: int) -> None:
    """One worker may die by chance. If two die on the same job, the job is taken to be the cause."""
    if attempt > MAX_ATTEMPTS:
        raise RuntimeError(f"This job has ended {attempt - 1} workers, and is not tried again.")


def is_leased(job: str) -> bool:
    cache, key, now = caches["default"], _key(job), time.monotonic()
    if (value := cache.get(key)) is None:
        return False
    seen, since = _watched.get(key, ("", now))
    if seen != value:
        if len(_watched) >= MAX_WATCHED:
            _watched.clear()
        _watched[key] = value, now
    elif now - since > LEASE_SECONDS:
        cache.delete(key)
        return False
    return True


def _key(job: str) -> str:
    return f"lease:{job}"


def _renew(cache: BaseCache, key: str, token: str, done: threading.Event) -> None:
    renewals = itertools.count(1)
    while not done.wait(RENEW_SECONDS):
        value = f"{token} {next(renewals)}"
        with suppress(RedisError):
            # The key is missing after Redis has restarted.
            if not cache.add(key, value, LEASE_SECONDS) and cache.get(key, "").startswith(token):
                cache.set(key, value, LEASE_SECONDS)
