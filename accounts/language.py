"""A user's chosen language, on every device."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User

# These answer alike for everybody, and must not wait for the database.
_IMPERSONAL = ("/healthz", "/metrics", "/messages/")
_HANDED_OUT = "language"
"""In the session: the choice that this browser was last told of."""


def browser_language(request: HttpRequest) -> str:
    """What the browser asks for, whatever has been chosen on the site."""
    bare = HttpRequest()
    bare.META = request.META
    return translation.get_language_from_request(bare)


class UserLanguage(MiddlewareMixin):
    """Keeps the language cookie, which is what sockets read, in step with the user's choice."""

    def process_request(self, request: HttpRequest) -> None:
        user = _user_of(request)
        if user and (user.language or request.session.get(_HANDED_OUT)):
            request.LANGUAGE_CODE = user.language or browser_language(request)
            translation.activate(request.LANGUAGE_CODE)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        user, name = _user_of(request), settings.LANGUAGE_COOKIE_NAME
        if user is None or request.path.startswith("/api/") or response.status_code >= 500:
            return response
        if name in response.cookies:
            # The view has switched the language, or with an empty cookie left it to the browser.
            if (chosen := response.cookies[name].value) in ("", *dict(settings.LANGUAGES)):
                User.objects.filter(pk=user.pk).update(language=chosen)
                request.session[_HANDED_OUT] = chosen
        elif user.language != request.session.get(_HANDED_OUT, "") or (
            user.language and user.language != request.COOKIES.get(name)
        ):
            set_language_cookie(response, user.language)
            request.session[_HANDED_OUT] = user.language
        return response


def set_language_cookie(response: HttpResponseBase, language: str) -> None:
    """Choose a language for the browser and its user; with an empty one, follow the browser again."""
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE if language else 0,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )


def _user_of(request: HttpRequest) -> User | None:
    if request.path.startswith(_IMPERSONAL):
        return None
    return request.user if isinstance(request.user, User) else None
