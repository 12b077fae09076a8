"""Template tags for what the operator has written: the site's name, its notice and its legal pages."""

import re
from functools import lru_cache
from html import unescape
from itertools import groupby

from django import template
from django.utils.html import escape, format_html, strip_tags, urlize
from django.utils.safestring import SafeString, mark_safe

from accounts import site_settings

register = template.Library()

_HEADING = re.compile(r"(#{1,6}) (.+)")
# Chinese has no blanks between words, so its punctuation has to end an address too.
_WORD_BOUNDS = re.compile("([ <>\"'„“”«»\u3001-\u303f\uff01-\uff0f\uff1a-\uff1f]|(?<![!-~])(?=https?://))")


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
            blocks.append(f"<p>{'<br>'.join(map(_with_links, lines))}</p>")
        else:
            blocks += [_heading(*found.groups()) for line in lines if (found := _HEADING.fullmatch(line))]
    return mark_safe("\n".join(blocks))


def _is_in_paragraph(line: str) -> bool:
    return bool(line) and not _HEADING.fullmatch(line)


def _heading(marks: str, words: str) -> str:
    return format_html("<h2>{}</h2>" if marks == "#" else "<h3>{}</h3>", words)


def _with_links(line: str) -> str:
    return "".join(map(_linked, _WORD_BOUNDS.split(line)))


def _linked(word: str) -> str:
    linked = urlize(word, autoescape=True)
    # `urlize` drops what follows an address's closing bracket, such as a full stop.
    shown = unescape(strip_tags(linked))
    return linked + escape(word.removeprefix(shown)) if word.startswith(shown) else escape(word)
