"""The operator's legal notice and privacy statement."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import site_settings


@require_safe
def legal_notice(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Legal notice"), site_settings.current().legal_notice)


@require_safe
def privacy_statement(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Privacy statement"), site_settings.current().privacy_statement)


def _page(request: HttpRequest, title: str, text: str) -> HttpResponse:
    if not text:
        raise Http404
    return render(request, "frontend/legal_page.html", {"title": title, "text": text})
