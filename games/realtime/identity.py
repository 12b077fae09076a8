"""Which user a socket belongs to, and whether they are still logged in."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY, get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language_from_request

from accounts import presence
from accounts.auth.tokens import TokenRefused, token_for_header
from accounts.models import User
from games.refusals import Forbidden
from games.rules import Refusal

Identity = int | None | Refusal
"""A user's id, `None` for a visitor, or why the caller is turned away."""


class Caller(NamedTuple):
    address: str
    language: str
    session_key: str
    authorization: str

    @classmethod
    def of(cls, scope: dict[str, Any]) -> "Caller":
        headers = _headers(scope)
        request = HttpRequest()
        request.COOKIES = parse_cookie(headers.get("cookie", ""))
        request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
        return cls(
            (scope.get("client") or ("",))[0],
            get_language_from_request(request),
            request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""),
            headers.get("authorization", ""),
        )

    def user(self) -> User | None:
        """Queries the database each time, so it notices a logout, a ban or a revoked token."""
        try:
            token = token_for_header(self.authorization)
        except TokenRefused as refusal:
            raise Forbidden(refusal.reason) from None
        if token:
            return token.user
        if not self.session_key:
            return None
        session = SessionStore(self.session_key)
        # `get_user` flushes an outdated session. Only a page request should do that, not a socket.
        session.flush = lambda: None  # type: ignore[method-assign]
        user = get_user(cast(HttpRequest, SimpleNamespace(session=session)))
        return user if isinstance(user, User) and user.is_active else None


def identify(callers: Sequence[Caller], *, mark_online: bool = False) -> list[Identity]:
    """Does what `Caller.user` does for each, but reads all the ordinary sessions in two queries."""
    ordinary = _users_by_session({caller.session_key for caller in callers if not caller.authorization})
    identities: list[Identity] = []
    users = []
    for caller in callers:
        try:
            user = (not caller.authorization and ordinary.get(caller.session_key)) or caller.user()
        except Refusal as refusal:
            identities.append(refusal)
        else:
            identities.append(user.pk if user else None)
            users += [user] if user else []
    if mark_online:
        presence.touch(*users)
    return identities


def _users_by_session(keys: set[str]) -> dict[str, User]:
    """Only the sessions that are plainly valid. Django judges the others."""
    keys = {key for key in keys if key.isascii() and key.isalnum()}
    rows = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    decode = SessionStore().decode
    sessions = {key: decode(data) for key, data in rows.values_list("session_key", "session_data")}
    user_ids = {session[SESSION_KEY] for session in sessions.values() if SESSION_KEY in session}
    users = {str(user.pk): user for user in User.objects.filter(pk__in=user_ids, is_active=True)}
    return {
        key: user
        for key, session in sessions.items()
        if (user := users.get(session.get(SESSION_KEY, "")))
        and session.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
        and constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash())
    }


def from_this_site(scope: dict[str, Any]) -> bool:
    """Checks the `Origin` header, which browsers always send. Other clients may leave it out."""
    headers = _headers(scope)
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return (
            origin is None or urlsplit(origin.lower()).netloc == host or origin == (settings.SITE_URL or None)
        )
    except ValueError:
        return False


def _headers(scope: dict[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
