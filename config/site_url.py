"""Reads LONGHOUSE_URL into the form in which browsers send it in `Host` and `Origin`."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import unquote

import idna
from django.core.exceptions import ImproperlyConfigured

from config import environment

DEFAULT_PORTS = {"https": 443, "http": 80}
# Django answers 400 to a `Host` with any other character.
_HOST_NAME = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63})*")


class SiteUrl(NamedTuple):
    scheme: str
    host: str
    """In lower-case ASCII. An IPv6 address is in brackets."""
    port: int

    @property
    def netloc(self) -> str:
        return self.host if self.port == DEFAULT_PORTS[self.scheme] else f"{self.host}:{self.port}"

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.netloc}"


def read_site_url() -> SiteUrl | None:
    parts = environment.url("LONGHOUSE_URL", *DEFAULT_PORTS)
    if not parts:
        return None
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise ImproperlyConfigured("LONGHOUSE_URL must be a scheme and a host, with no path.")
    try:
        host = _ascii_host(parts.hostname or "")
    except ValueError:
        raise ImproperlyConfigured(f"LONGHOUSE_URL has no valid host name: {parts.hostname!r}.") from None
    return SiteUrl(parts.scheme, host, parts.port or DEFAULT_PORTS[parts.scheme])


def _ascii_host(host: str) -> str:
    if ":" in host:
        return f"[{ipaddress.IPv6Address(host)}]"
    host = unquote(host)
    if not host.isascii():
        # Python's own codec would turn "straße" into "strasse", which is another domain.
        host = idna.encode(host, uts46=True).decode()
    host = host.lower().removesuffix(".")
    if not _HOST_NAME.fullmatch(host):
        raise ValueError(host)
    return host
