"""The health check that proxies and monitors call."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.realtime.heartbeat import heartbeat


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """200 while this process can store and deliver moves."""
    return JsonResponse({"ok": heartbeat.healthy}, status=200 if heartbeat.healthy else 503)
