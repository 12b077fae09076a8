"""allauth's rate limits on mail, extended to tell the user how long to wait.

allauth's public API gives neither the wait nor a way to undo a use, so this reads its internals.
`tests/accounts/test_library_internals.py` fails if they change.
"""

import time
from math import ceil

from allauth.core.internal import ratelimit
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import ngettext

from accounts.models import User

_APP = "allauth.account"


class MailLimit:
    """One of `ACCOUNT_RATE_LIMITS`, applied to one request and one mailbox or user."""

    def __init__(self, request: HttpRequest, action: str, *, key: str = "", user: User | None = None) -> None:
        self.request, self.action, self.key, self.user = request, action, key, user

    def spend(self) -> ratelimit.RateLimitUsage | None:
        """Count one use and return it, with a `rollback()` method. Return `None` if the limit is reached."""
        return ratelimit.consume(self.request, app=_APP, action=self.action, key=self.key, user=self.user)

    def seconds_to_wait(self) -> int:
        waits = [1.0]
        for rate in ratelimit.get_rates(app=_APP, action=self.action):
            key = ratelimit.get_cache_key(
                self.request, app=_APP, action=self.action, rate=rate, key=self.key, user=self.user
            )
            newest_first = cache.get(key, [])
            if len(newest_first) >= rate.amount:
                waits.append(newest_first[rate.amount - 1] + rate.duration - time.time())
        return ceil(max(waits))

    def notice(self) -> str:
        minutes = ceil(self.seconds_to_wait() / 60)
        return ngettext(
            "No link was sent. You can ask again in %(minutes)d minute.",
            "No link was sent. You can ask again in %(minutes)d minutes.",
            minutes,
        ) % {"minutes": minutes}

    def refusal(self) -> HttpResponse:
        response = render(self.request, "429.html", {"notice": self.notice()}, status=429)
        response["Retry-After"] = self.seconds_to_wait()
        return response
