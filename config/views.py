"""The views that belong to no app: the API's 404, and the translations for scripts."""

import hashlib

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import etag, require_safe

from frontend.assets.messages import messages_json, messages_script


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    detail = translation.gettext("There is no such route. Routes end with a slash.")
    return JsonResponse({"code": "not_found", "detail": detail}, status=404)


def _messages_etag(request: HttpRequest, language: str) -> str:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return hashlib.sha256(messages_json(language)).hexdigest()


@require_safe
@cache_control(max_age=60, public=True)
@etag(_messages_etag)
def script_messages(request: HttpRequest, language: str) -> HttpResponse:
    return HttpResponse(messages_json(language), content_type="application/json")


@require_safe
@cache_control(max_age=60, public=True)
@etag(_messages_etag)
def messages_as_script(request: HttpRequest, language: str) -> HttpResponse:
    return HttpResponse(messages_script(language), content_type="text/javascript; charset=utf-8")
