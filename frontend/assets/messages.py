"""The translations that scripts use."""

from functools import cache
from typing import Any

import orjson
from django.apps import apps
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog


@cache
def messages_json(language: str) -> bytes:
    reader: Any = JavaScriptCatalog()
    folders = reader.get_paths([app.name for app in apps.get_app_configs() if app.label != "admin"])
    reader.translation = DjangoTranslation(language, domain="djangojs", localedirs=folders)
    return orjson.dumps(reader.get_catalog(), option=orjson.OPT_SORT_KEYS)


def messages_script(language: str) -> bytes:
    return b"window.longhouseMessages = %s;" % messages_json(language)
