"""Template tags for what the operator has written: the site's name, its notice and its legal pages."""

import re
from functools import lru_cache
from itertools import groupby

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from accounts import site_settings
from accounts.links import with_links

register = template.Library()

_HEADING = re.compile(r"(#{1,6}) (.+)")


@register.simple_tag
def last_known_site_name() -> str:
    return site_settings.last_known().name


@register.filter
@lru_cache(maxsize=8)
def plain_text(text: str) -> SafeString:
    """Paragraphs, `# headings` and `## subheadings`, with addresses as links. Markup is shown as typed."""
    blocks = []
    for is_paragraph, lines in groupby(text.splitlines(), _is_in_paragraph):
        if is_paragraph:
            blocks.append(f"<p>{'<br>'.join(map(with_links, lines))}</p>")
        else:
            blocks += [_heading(*found.groups()) for line in lines if (found := _HEADING.fullmatch(line))]
    return mark_safe("\n".join(blocks))


def _is_in_paragraph(line: str) -> bool:
    return bool(line) and not _HEADING.fullmatch(line)


def _heading(marks: str, words: str) -> str:
    return format_html("<h2>{}</h2>" if marks == "#" else "<h3>{}</h3>", words)
