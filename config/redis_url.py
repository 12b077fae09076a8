"""Reads REDIS_URL once for the cache, the channel layer and Celery, which would each read it differently."""

import math
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, unquote

from django.core.exceptions import ImproperlyConfigured

from config import environment


def _whole_number(value: str) -> int:
    if not value.isdecimal():
        raise ValueError(value)
    return int(value)


def _seconds(value: str) -> float:
    if not 0 < float(value) < math.inf:
        raise ValueError(value)
    return float(value)


def _flag(value: str) -> bool:
    if value.lower() not in (*environment.YES, *environment.NO):
        raise ValueError(value)
    return value.lower() in environment.YES


def _word(value: str) -> str:
    if not (value.isascii() and value.isprintable()) or " " in value:
        raise ValueError(value)
    return value


def _existing_path(value: str) -> str:
    Path(value).stat()
    return value


def _verify_mode(value: str) -> ssl.VerifyMode:
    # redis-py writes "required" and Celery "CERT_REQUIRED".
    return ssl.VerifyMode[f"CERT_{value.upper().removeprefix('CERT_')}"]


# The options of redis-py that all three clients can take: how each is read, and what it must be.
OPTIONS: dict[str, tuple[Callable[[str], object], str]] = {
    "db": (_whole_number, "a whole number"),
    "username": (str, "text"),
    "password": (str, "text"),
    "client_name": (_word, "ASCII without blanks"),
    "health_check_interval": (_whole_number, "a whole number"),
    "retry_on_timeout": (_flag, "yes or no"),
    "socket_connect_timeout": (_seconds, "a number above zero"),
    "socket_keepalive": (_flag, "yes or no"),
    "socket_timeout": (_seconds, "a number above zero"),
    "ssl_ca_certs": (_existing_path, "a file that exists"),
    "ssl_ca_data": (str, "text"),
    "ssl_ca_path": (_existing_path, "a folder that exists"),
    "ssl_cert_reqs": (_verify_mode, "required, optional or none"),
    "ssl_certfile": (_existing_path, "a file that exists"),
    "ssl_check_hostname": (_flag, "yes or no"),
    "ssl_ciphers": (str, "text"),
    "ssl_keyfile": (_existing_path, "a file that exists"),
    "ssl_min_version": (lambda value: ssl.TLSVersion(int(value)), "771 (TLS 1.2) or 772 (TLS 1.3)"),
    "ssl_password": (str, "text"),
}


class RedisUrl(NamedTuple):
    address: str
    """The URL without its options."""
    options: dict[str, Any]
    tls: dict[str, Any]
    """The `ssl_` options. Empty for `redis://`."""


def read_redis_url(parts: SplitResult) -> RedisUrl:
    options = {name: _read_option(name, value) for name, value in parse_qsl(parts.query)}
    tls = {name: options.pop(name) for name in list(options) if name.startswith("ssl_")}
    if parts.scheme == "rediss":
        # Celery verifies nothing unless it is told to.
        tls = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True, **tls}
    elif tls:
        raise ImproperlyConfigured(f"REDIS_URL has {', '.join(tls)}, so it must start with rediss://.")

    database = str(options.pop("db", parts.path.strip("/") or 0))
    if not database.isdecimal():
        raise ImproperlyConfigured("REDIS_URL must end with the database's number, as in redis://host/0.")
    user = quote(options.pop("username", unquote(parts.username or "")), safe="")
    password = quote(options.pop("password", unquote(parts.password or "")), safe="")
    login = f"{user}:{password}@" if user or password else ""
    server = parts.netloc.rpartition("@")[2]
    return RedisUrl(f"{parts.scheme}://{login}{server}/{database}", options, tls)


def _read_option(name: str, value: str) -> Any:
    if name not in OPTIONS:
        raise ImproperlyConfigured(f"REDIS_URL cannot take the option {name!r}, only {', '.join(OPTIONS)}.")
    read, expected = OPTIONS[name]
    try:
        return read(value)
    except (ValueError, KeyError, OSError):
        raise ImproperlyConfigured(f"In REDIS_URL, {name} must be {expected}.") from None
