"""Tells who sends a request before it runs, and so without asking the database."""

import hashlib
import re
from collections import OrderedDict

from django.conf import settings
from django.http import HttpRequest

from accounts.limits import address_of
from accounts.models import User
from config.http.budget import MAX_REMEMBERED, Caller

MOVE_PATH = re.compile(r"/api/v1/matches/[^/]+/(moves|more-time|orders|pause|resume|return)/")
"""The routes for which a player's clock is running."""


class Callers:
    """Remembers whose a session or token was when it was last used. This grants nobody any access."""

    def __init__(self) -> None:
        self._users: OrderedDict[bytes, str] = OrderedDict()

    def presumed(self, request: HttpRequest) -> Caller:
        credentials = _credentials(request)
        if credentials is None:
            return Caller("visitors", address_of(request))
        if user := self._users.get(credentials):
            return Caller("user", user, _is_move(request))
        return Caller("unchecked", address_of(request), _is_move(request))

    def actual(self, request: HttpRequest, presumed: Caller) -> Caller:
        """Who it was, now that the request has run."""
        # Reading the lazy `request.user` could query the database.
        user = getattr(request, "user", None)
        user = user if type(user) is User else getattr(request, "_cached_user", None)
        credentials = _credentials(request)
        if user is None:
            return presumed
        if credentials:
            self._users.pop(credentials, None)
        if user.pk is None:
            return presumed
        if credentials:
            self._users[credentials] = str(user.pk)
            if len(self._users) > MAX_REMEMBERED:
                self._users.popitem(last=False)
        return Caller("user", str(user.pk), presumed.moving)


def _credentials(request: HttpRequest) -> bytes | None:
    both = request.COOKIES.get(settings.SESSION_COOKIE_NAME), request.META.get("HTTP_AUTHORIZATION")
    return hashlib.blake2b(repr(both).encode(), digest_size=16).digest() if any(both) else None


def _is_move(request: HttpRequest) -> bool:
    return request.method in ("POST", "PUT", "DELETE") and bool(MOVE_PATH.fullmatch(request.path))
