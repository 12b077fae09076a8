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
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{window}"
        with suppress(RedisError, ValueError):
            if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.most:
                raise RateLimited(self.seconds - elapsed)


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
