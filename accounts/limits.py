"""Rate limits, counted in the cache that all processes share."""

import time
from contextlib import suppress
from typing import NamedTuple

from django.core.cache import cache
from redis import RedisError


class RateLimited(Exception):
    def __init__(self, wait: int) -> None:
        super().__init__(wait)
        self.wait = wait


class Limit(NamedTuple):
    name: str
    count: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, or raise `RateLimited`. With the cache down, play goes on uncounted."""
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{window}"
        with suppress(RedisError, ValueError):
            if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.count:
                raise RateLimited(self.seconds - elapsed)
