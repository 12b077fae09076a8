import sys

from django.conf import settings
from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from psycopg_pool import PoolTimeout
from redis import RedisError

from config.http.busy import busy_response
from config.http.gate import RETRY_SECONDS
from games.realtime.heartbeat import heartbeat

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
    if request and isinstance(error := sys.exception(), OUTAGES):
        # Waiting for a connection also times out while the database is down, but then the heartbeat fails.
        is_busy = isinstance(error.__cause__, PoolTimeout) and heartbeat.healthy
        request.META["longhouse.busy" if is_busy else "longhouse.outage"] = True


class OutageNotice(MiddlewareMixin):
    """While the database or Redis is down, answers "reconnecting" instead of an error page."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        api = request.path.startswith("/api/")
        if request.META.get("longhouse.busy"):
            return busy_response(request, own_fault=False, wait=RETRY_SECONDS)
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
