"""Which user a socket belongs to, and whether they are still logged in."""

from importlib import import_module
from types import SimpleNamespace
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import get_language_from_request

from accounts.auth.tokens import TokenRefused, token_for_header
from accounts.models import User
from games.refusals import Forbidden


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
        session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
        # `get_user` flushes an outdated session. Only a page request should do that, not a socket.
        session.flush = lambda: None
        user = get_user(cast(HttpRequest, SimpleNamespace(session=session)))
        return user if isinstance(user, User) and user.is_active else None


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
