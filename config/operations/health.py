"""The health check that proxies and monitors call. It waits for nothing, so it cannot hang."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.operations.supervised_threads import failing_threads
from games.realtime.heartbeat import heartbeat


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """200 while this process can store and deliver moves, and its own workers run."""
    failing = ([] if heartbeat.healthy else ["heartbeat"]) + failing_threads()
    return (
        JsonResponse({"ok": False, "failing": failing}, status=503) if failing else JsonResponse({"ok": True})
    )
