"""Rate limits, counted in the cache that all processes share."""

import time
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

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
        """Count one use, or raise `RateLimited`. If the cache is down, the use is allowed and not counted."""
        key, wait = self._window(who)
        with suppress(RedisError, ValueError):
            if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.most:
                raise RateLimited(wait)

    def check(self, who: object) -> None:
        """Raise `RateLimited` if no use is left, without counting one."""
        key, wait = self._window(who)
        with suppress(RedisError):
            if cache.get(key, 0) >= self.most:
                raise RateLimited(wait)

    def _window(self, who: object) -> tuple[str, int]:
        """The cache key of the present count, and the seconds until the next one begins."""
        window, elapsed = divmod(int(time.time()), self.seconds)
        return f"limit:{self.name}:{who}:{window}", self.seconds - elapsed


def address_of(request: HttpRequest) -> str:
    """Return the client's network. The server has set `REMOTE_ADDR`, so no header is trusted here."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


def network_of(address: str) -> str:
    """Return what a limit counts by: an IPv4 address, or the /64 network that an IPv6 client can roam in."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False).network_address)
