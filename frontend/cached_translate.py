"""Django's `i18n` tags, with a `translate` that remembers its text in each language.

The settings put it in place of Django's library. A page has dozens of such texts, and looking them up again
took a tenth of its time.
"""

from django import template
from django.template.base import Parser, Token
from django.templatetags import i18n
from django.utils.translation import get_language

register = template.Library()
register.tags.update(i18n.register.tags)
register.filters.update(i18n.register.filters)


class CachedText(template.Node):
    child_nodelists = ()

    def __init__(self, node: template.Node) -> None:
        self.node = node
        self.texts: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self.texts:
            self.texts[language] = self.node.render(context)
        return self.texts[language]


@register.tag("translate")
def translate(parser: Parser, token: Token) -> template.Node:
    node = i18n.do_translate(parser, token)
    is_constant = all(word == "context" or _is_literal(word) for word in token.split_contents()[1:])
    return CachedText(node) if is_constant else node


def _is_literal(word: str) -> bool:
    """Whether it is one quoted text, with no filter."""
    return word[0] in "\"'" and word.find(word[0], 1) == len(word) - 1
