"""Template tags of the design system."""

from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decorative symbol from `art/icons.svg`, in the colour and size of the text around it."""
    sprite = static("frontend/art/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.filter
def own_name(language: str) -> str:
    """A language's name in that language. Django's own list would translate it into the active one."""
    return dict(settings.LANGUAGES)[language]
