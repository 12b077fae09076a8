"""Tags that name all of a page's scripts, which a browser would otherwise find one round trip at a time."""

import posixpath
import re
from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString

from frontend.assets.build import bundle_of, current_build
from games.catalogue import GAMES

register = template.Library()

IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?["'](\.[^"']+)["']""", re.MULTILINE)


@cache
def module_graph(entry: str) -> tuple[str, ...]:
    """The built files that importing a module fetches: a facade and bundles, or unbundled modules."""
    files = current_build().files
    found = [entry] if entry in files else []
    for name in found:
        for target in IMPORT.findall(files[name].decode(errors="replace")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path in files and path not in found:
                found.append(path)
    return tuple(found)


@register.simple_tag
def preload_module(entry: str) -> SafeString:
    names = [entry] if settings.DEBUG else module_graph(entry)
    return format_html_join("", '<link rel="modulepreload" href="{}">', ((static(name),) for name in names))


@register.simple_tag
def module(entry: str) -> SafeString:
    """Runs a module. A bundle runs once however many tags name it, and looks for their `data-module`."""
    if not settings.DEBUG and (bundle := bundle_of(entry)):
        return format_html('<script type="module" src="{}" data-module="{}"></script>', static(bundle), entry)
    return format_html('{}<script type="module" src="{}"></script>', preload_module(entry), static(entry))


@register.simple_tag
def messages_script(language: str) -> SafeString:
    unbuilt = reverse("messages_script", args=[language])
    address = unbuilt if settings.DEBUG else static(f"messages/{language}.js")
    return format_html('<script defer src="{}"></script>', address)


@register.simple_tag
def prefetch_match_page() -> SafeString:
    """Has the browser fetch what a match page needs, for every game, once this page has loaded."""
    if settings.DEBUG:
        return SafeString()
    return json_script(_match_page_addresses(), "prefetch") + module("frontend/js/site/prefetch.js")


@cache
def _match_page_addresses() -> list[str]:
    names = ["frontend/css/match.css"]
    for game in GAMES:
        names += [*module_graph(f"{game}/board.js"), f"{game}/board.css"]
    return [static(name) for name in dict.fromkeys(names) if name in current_build().files]
