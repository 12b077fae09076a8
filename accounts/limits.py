"""Rate limits, counted in the cache that all processes share."""

import time
from contextlib import suppress
from typing import NamedTuple

from allauth.core.internal.ratelimit import truncate_ip
from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError


class RateLimited(Exception):
    def __init__(self, wait: int) -> None:
        super().__init__(wait)
        self.wait = wait


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, or raise `RateLimited`. With the cache down, play goes on uncounted."""
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{window}"
        with suppress(RedisError, ValueError):
            if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.most:
                raise RateLimited(self.seconds - elapsed)


def address_of(request: HttpRequest) -> str:
    """The client's address, or its /64 network in IPv6. The server sets it; no header is read here."""
    return str(truncate_ip(request.META.get("REMOTE_ADDR", "")))
