"""Tags that preload a module's imports, which a browser would otherwise find one round trip at a time."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@cache
def module_graph(entry: str) -> tuple[str, ...]:
    """The paths of a static module and of everything that it imports, directly or indirectly."""
    found = [entry]
    for name in found:
        source = finders.find(name)
        for target in IMPORT.findall(Path(source).read_text(encoding="utf-8")) if source else ():
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found:
                found.append(path)
    return tuple(found)


@register.simple_tag
@cache
def preload_module(entry: str) -> SafeString:
    addresses = ((static(name),) for name in module_graph(entry))
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)


@register.simple_tag
def module(entry: str) -> SafeString:
    return format_html('{}<script type="module" src="{}"></script>', preload_module(entry), static(entry))
