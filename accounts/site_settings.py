"""Reading and changing the operator's settings. Each process keeps a copy, so that pages need no query."""

import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.http import HttpRequest

from accounts.models import SiteSettings

FRESH_SECONDS = 2.0
refreshed_in_background = False
"""True in a web process, where no request should wait for the database just to learn the site's name."""

_copy: SiteSettings | None = None
_checked_at = -math.inf


def current() -> SiteSettings:
    """The settings as they were about `FRESH_SECONDS` ago, or the last known ones during an outage."""
    global _checked_at
    if not refreshed_in_background and time.monotonic() - _checked_at > FRESH_SECONDS:
        with suppress(OperationalError, InterfaceError):
            read()
        _checked_at = time.monotonic()
    return last_known()


def last_known() -> SiteSettings:
    """Makes no query, so error pages and the event loop may call it."""
    return _copy or SiteSettings()


def read() -> SiteSettings:
    """The stored settings. Decide by these who may come in, so that an outage cannot open a closed site."""
    global _copy
    _copy = stored = SiteSettings.objects.first() or SiteSettings()
    return stored


def change(values: Mapping[str, Any]) -> None:
    """Store these fields and leave the others alone."""
    with transaction.atomic():
        SiteSettings.objects.get_or_create(pk=1)
        SiteSettings.objects.update(**values)
        transaction.on_commit(read)


def template_context(request: HttpRequest) -> dict[str, Callable[[], SiteSettings]]:
    """A context processor. Templates call the function, so one that shows no setting reads none."""
    return {"site_settings": current}
