"""Web and mail addresses in plain text, as links."""

import re
from html import unescape

from django.utils.html import escape, strip_tags, urlize
from django.utils.safestring import SafeString, mark_safe

# Chinese has no blanks between words, so its punctuation has to end an address too.
_WORD_BOUNDS = re.compile("([ <>\"'„“”«»\u3001-\u303f\uff01-\uff0f\uff1a-\uff1f]|(?<![!-~])(?=https?://))")


def with_links(line: str) -> str:
    """The line as HTML. Markup is shown as typed."""
    return "".join(map(_linked, _WORD_BOUNDS.split(line)))


def with_user_links(text: str) -> SafeString:
    """For a player's text, whose links the site does not vouch for."""
    html = "\n".join(map(with_links, text.splitlines()))
    return mark_safe(html.replace("<a href=", '<a rel="nofollow ugc noopener" href='))


def _linked(word: str) -> str:
    linked = urlize(word, autoescape=True)
    # `urlize` drops what follows an address's closing bracket, such as a full stop.
    shown = unescape(strip_tags(linked))
    return linked + escape(word.removeprefix(shown)) if word.startswith(shown) else escape(word)
