"""The views that belong to no app: the API's 404, and the translations for scripts."""

import hashlib
from functools import cache
from typing import Any

import orjson
from django.apps import apps
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import translation
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import etag, require_safe
from django.views.i18n import JavaScriptCatalog


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    detail = translation.gettext("There is no such route. Routes end with a slash.")
    return JsonResponse({"code": "not_found", "detail": detail}, status=404)


@cache
def _script_messages(language: str) -> bytes:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    reader: Any = JavaScriptCatalog()
    folders = reader.get_paths([app.name for app in apps.get_app_configs() if app.label != "admin"])
    reader.translation = DjangoTranslation(language, domain="djangojs", localedirs=folders)
    return orjson.dumps(reader.get_catalog())


@require_safe
@cache_control(max_age=60, public=True)
@etag(lambda request, language: hashlib.sha256(_script_messages(language)).hexdigest())
def script_messages(request: HttpRequest, language: str) -> HttpResponse:
    return HttpResponse(_script_messages(language), content_type="application/json")


@require_safe
@cache_control(max_age=60, public=True)
@etag(lambda request, language: hashlib.sha256(_script_messages(language)).hexdigest())
def messages_as_script(request: HttpRequest, language: str) -> HttpResponse:
    script = b"window.longhouseMessages = %s;" % _script_messages(language)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
