import sys
from collections.abc import AsyncIterable, AsyncIterator
from http import HTTPStatus
from typing import Any, cast

from django.conf import settings
from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import RedisError

CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-src 'none'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
OUTAGES = (OperationalError, InterfaceError, RedisError)
MONITORING_PATHS = ("/healthz", "/metrics")


class MonitoringUnderAnyHost(MiddlewareMixin):
    """Load balancers and Prometheus use a process's own name or address, which `ALLOWED_HOSTS` lacks."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path in MONITORING_PATHS:
            request.META["HTTP_HOST"] = "localhost"


class Compression(GZipMiddleware):
    """Django gzips each chunk of an asynchronous stream separately, and Chromium reads only the first."""

    def process_response(self, request: HttpRequest, response: Any) -> HttpResponseBase:
        if response.status_code == HTTPStatus.PARTIAL_CONTENT:
            return cast(HttpResponseBase, response)
        if response.streaming and response.is_async:
            response.streaming_content = _in_one_piece(response.streaming_content)
        return super().process_response(request, response)


async def _in_one_piece(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    yield b"".join([chunk async for chunk in chunks])


class PolicyHeaders(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not (settings.DEBUG and response.status_code >= 400):
            response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        if request.path.startswith("/api/"):
            # A response may contain a hand of cards.
            response.headers.setdefault("Cache-Control", "no-store")
        return response


@receiver(got_request_exception)
def note_outage(request: HttpRequest | None, **_: object) -> None:
    # This is a signal because `process_exception` would miss what other middleware raises.
    if request and isinstance(sys.exception(), OUTAGES):
        request.META["longhouse.outage"] = True


class OutageNotice(MiddlewareMixin):
    """While the database or Redis is down, answers "reconnecting" instead of an error page."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        api = request.path.startswith("/api/")
        if request.META.get("longhouse.outage"):
            headers = {"Retry-After": "3", "Cache-Control": "no-store"}
            if api:
                error = {
                    "code": "unavailable",
                    "detail": _("The site is reconnecting. Try again in a moment."),
                }
                return JsonResponse(error, status=503, headers=headers)
            return HttpResponse(render_to_string("frontend/reconnecting.html"), status=503, headers=headers)
        if api and response.status_code == 500 and not settings.DEBUG:
            return JsonResponse({"code": "server_error", "detail": _("The site made a mistake.")}, status=500)
        return response
