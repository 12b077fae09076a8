"""Applies a user's chosen language on all of their devices."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User

# These responses are the same for everybody, and must not wait for the database.
_PATHS_WITHOUT_USER = ("/healthz", "/metrics", "/messages/")
_SESSION_KEY = "language"
"""The session key for the language that was last put in this browser's cookie."""


def browser_language(request: HttpRequest) -> str:
    """Return the language that the browser asks for, ignoring any choice made on the site."""
    bare = HttpRequest()
    bare.META = request.META
    return translation.get_language_from_request(bare)


class UserLanguageMiddleware(MiddlewareMixin):
    """Activates the user's language, and keeps the language cookie equal to it, as sockets read that."""

    def process_request(self, request: HttpRequest) -> None:
        user = _user_of(request)
        if user and (user.language or request.session.get(_SESSION_KEY)):
            request.LANGUAGE_CODE = user.language or browser_language(request)
            translation.activate(request.LANGUAGE_CODE)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        user, name = _user_of(request), settings.LANGUAGE_COOKIE_NAME
        if user is None or request.path.startswith("/api/") or response.status_code >= 500:
            return response
        if name in response.cookies:
            # The view has set a language. An empty cookie means "follow the browser".
            if (chosen := response.cookies[name].value) in ("", *dict(settings.LANGUAGES)):
                User.objects.filter(pk=user.pk).update(language=chosen)
                request.session[_SESSION_KEY] = chosen
        elif user.language != request.session.get(_SESSION_KEY, "") or (
            user.language and user.language != request.COOKIES.get(name)
        ):
            set_language_cookie(response, user.language)
            request.session[_SESSION_KEY] = user.language
        return response


def set_language_cookie(response: HttpResponseBase, language: str) -> None:
    """Set the language of the browser and its user. An empty one means "follow the browser"."""
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE if language else 0,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )


def _user_of(request: HttpRequest) -> User | None:
    if request.path.startswith(_PATHS_WITHOUT_USER):
        return None
    return request.user if isinstance(request.user, User) else None
