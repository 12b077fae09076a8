"""Keeps a late answer from logging somebody out."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin


class SpareNewerCookie(MiddlewareMixin):
    """Django answers an ended session by deleting the cookie, which by then may hold a newer session.

    That happens when a page calls the API while its user signs up, logs in or changes their password.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.session.is_empty() and not request.path.endswith("/logout/"):
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return response
