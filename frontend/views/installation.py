"""What a browser needs to install the site as an app, and to show its notifications."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import site_settings
from frontend.link_previews import site_description

THEME_COLOUR = "#2e1c11"
SERVICE_WORKER = Path(__file__).parents[1] / "static/frontend/js/service-worker.js"
ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"frontend/icons/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    site_name = site_settings.current().name
    document = {
        "id": "/",
        "name": site_name,
        "short_name": site_name,
        "description": site_description(),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": THEME_COLOUR,
        "background_color": THEME_COLOUR,
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": _("New table"), "url": "/new/"}, {"name": _("Friends"), "url": "/friends/"}],
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker's scope is the folder of its address, so this one cannot be under /static/."""
    return HttpResponse(SERVICE_WORKER.read_bytes(), content_type="text/javascript; charset=utf-8")
