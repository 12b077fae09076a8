"""The reply to a request that was not run. Making it needs neither the database nor Redis."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation

from accounts import site_settings
from games.bots.process_pool import Busy
from games.refusals import error_of, too_fast


def busy_response(request: HttpRequest, *, own_fault: bool, wait: int) -> HttpResponse:
    status = 429 if own_fault else 503
    headers = {"Retry-After": str(wait), "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    language = translation.get_language_from_request(request)
    with translation.override(language):
        if not request.path.startswith("/api/"):
            site_name = site_settings.last_known().name
            page = _page(language, site_name, own_fault=own_fault, reloads=request.method == "GET")
            return HttpResponse(page, status=status, headers=headers)
        busy = {**error_of(Busy()), "code": "busy"}
        return JsonResponse(error_of(too_fast(wait)) if own_fault else busy, status=status, headers=headers)


@lru_cache(maxsize=32)
def _page(language: str, site_name: str, *, own_fault: bool, reloads: bool) -> str:
    """The language and the name are arguments only so that each gets a cached page of its own."""
    return render_to_string("frontend/busy.html", {"own_fault": own_fault, "reloads": reloads})
