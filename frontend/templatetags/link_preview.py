"""The Open Graph tags of a page. A view can put a `Preview` of its own in the context, as `preview`."""

from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.encoding import escape_uri_path

from accounts import site_settings
from frontend.link_previews import site_preview

register = template.Library()


@register.inclusion_tag("frontend/parts/link_preview.html", takes_context=True)
def link_preview(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    origin = settings.SITE_URL or (f"{request.scheme}://{request.get_host()}" if request else "")
    return {
        "preview": context.get("preview") or site_preview(),
        "site_name": site_settings.current().name,
        "url": origin + (escape_uri_path(request.path) if request else "/"),
        "image": origin + static("frontend/icons/link-preview.jpg"),
    }
