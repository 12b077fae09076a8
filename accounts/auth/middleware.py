"""Stops a late response from logging a user out."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin


class KeepSessionCookieMiddleware(MiddlewareMixin):
    """Stop Django from deleting the session cookie when a request arrives with an ended session.

    By the time the response arrives, the cookie may hold a newer session. That happens when a page calls the
    API while its user signs up, logs in or changes their password.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.session.is_empty() and not request.path.endswith("/logout/"):
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return response
