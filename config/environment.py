"""Reads the operator's settings. A wrong one raises an error that names it."""

import difflib
import ipaddress
import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from psycopg.pq import Conninfo

NAMES = (
    "LONGHOUSE_DATA",
    "LONGHOUSE_DEBUG",
    "LONGHOUSE_EMAIL_FROM",
    "LONGHOUSE_EMAIL_URL",
    "LONGHOUSE_HSTS",
    "LONGHOUSE_LOG_FORMAT",
    "LONGHOUSE_METRICS_TOKEN",
    "LONGHOUSE_PROXIES",
    "LONGHOUSE_REQUIRE_EMAIL",
    "LONGHOUSE_SECRET_KEY",
    "LONGHOUSE_URL",
)
MIN_SECRET_LENGTH = 32
YES = ("yes", "true", "on", "1")
NO = ("no", "false", "off", "0")


def check_for_misspellings() -> None:
    for name in os.environ:
        if name.startswith("LONGHOUSE_") and name not in NAMES:
            for meant in difflib.get_close_matches(name, NAMES, n=1, cutoff=0.9):
                raise ImproperlyConfigured(f"There is no setting {name}. Did you mean {meant}?")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def choice(name: str, *choices: str) -> str:
    value = text(name, choices[0]).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def flag(name: str) -> bool:
    return choice(name, *NO, *YES) in YES


def url(name: str, *schemes: str, needs_host: bool = True) -> SplitResult | None:
    if not text(name):
        return None
    # The value is not quoted back, as it may hold a password.
    wrong = ImproperlyConfigured(f"{name} must be an address like {schemes[0]}://host:port.")
    try:
        parts = urlsplit(text(name))
        _ = parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme not in schemes or (needs_host and not parts.hostname):
        raise wrong
    return parts


def networks(name: str) -> list[str]:
    entries = text(name).replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(entry, strict=False)) for entry in entries]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list IP addresses or networks: {error}.") from None


def data_folder() -> Path:
    folder = Path(text("LONGHOUSE_DATA", "data")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"LONGHOUSE_DATA cannot be used: {folder}: {error.strerror}.") from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("LONGHOUSE_SECRET_KEY"):
        if len(key) < MIN_SECRET_LENGTH:
            raise ImproperlyConfigured(f"LONGHOUSE_SECRET_KEY needs {MIN_SECRET_LENGTH} characters or more.")
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(48))
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"LONGHOUSE_DATA cannot be used: {path}: {error.strerror}.") from None


def _write_once(path: Path, content: str) -> None:
    # Processes that start together must agree on one key. A link appears atomically, and only once.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "config.sqlite_backend",
        "NAME": path,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def postgresql(parts: SplitResult) -> dict[str, Any]:
    if not parts.path.strip("/"):
        raise ImproperlyConfigured("DATABASE_URL must end with the database's name.")
    options = dict(parse_qsl(parts.query))
    if unknown := sorted(options.keys() - _postgresql_options()):
        raise ImproperlyConfigured(f"DATABASE_URL cannot take the option {unknown[0]!r}.")
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": unquote(parts.path.strip("/")),
        "USER": unquote(parts.username or ""),
        "PASSWORD": unquote(parts.password or ""),
        "HOST": unquote(parts.hostname or ""),
        "PORT": parts.port or "",
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # These outlive a transaction, which PgBouncer does not allow.
        "OPTIONS": {
            "connect_timeout": 5,
            "prepare_threshold": 1,  # Only the statement that stores moves is prepared.
            "pool": {"min_size": 1, "max_size": 16, "timeout": 5, "reconnect_timeout": 3},
            **options,
        },
    }


def _postgresql_options() -> set[str]:
    """Accepts libpq's options, and those of Django that can be given as text."""
    libpq = {option.keyword.decode() for option in Conninfo.get_defaults()}
    return libpq | {"assume_role", "server_side_binding"}
