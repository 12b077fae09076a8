from django.template import engines
from django.utils import translation


def template(text):
    return engines["django"].from_string("{% load i18n %}" + text)


def test_a_remembered_text_follows_the_language():
    page, texts = template('{% translate "There is no such page" %}'), []
    for language in ("de", "en", "de"):
        with translation.override(language):
            texts.append(page.render())
    assert texts == ["Diese Seite gibt es nicht", "There is no such page", "Diese Seite gibt es nicht"]


def test_nothing_that_depends_on_the_context_is_remembered():
    page = template(
        '{% translate word %} {% translate "a"|add:word|add:"b" %} {% translate "c" as c %}{{ c }}'
    )
    assert [page.render({"word": word}) for word in ("x", "<")] == ["x axb c", "&lt; a&lt;b c"]
