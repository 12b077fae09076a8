import re

import pytest
from django.template import Context, Template

from frontend.assets.build import current_build
from frontend.templatetags.modules import module_graph
from games.catalogue import GAMES


def render(tags):
    return Template("{% load modules %}" + tags).render(Context())


@pytest.mark.parametrize("game", GAMES)
def test_a_board_is_preloaded_with_all_that_it_imports(game):
    assert module_graph(f"{game}/board.js") == (f"{game}/board.js", f"{game}.js", "site.js")


def test_a_game_without_a_board_preloads_nothing():
    assert render('{% preload_module "unknown/board.js" %}') == ""


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/", "/new/", "/replay/", "/rules/catan/", "/rules/ravens/", "/ladders/"])
def test_a_page_names_only_built_files_under_their_hash(client, path):
    page = client.get(path)
    named = set(re.findall(r'/static/([^"#]+)', page.text))
    assert page.status_code == 200
    assert f"{current_build().hash}/site.js" in named
    assert named <= {f"{current_build().hash}/{name}" for name in current_build().files}


def test_debugging_uses_the_plain_sources(settings):
    settings.DEBUG = True
    tags = render(
        '{% module "frontend/js/home/main.js" %}{% messages_script "de" %}{% prefetch_match_page %}'
    )
    assert set(re.findall(r'"(/[^"]+)"', tags)) == {"/static/frontend/js/home/main.js", "/messages/de.js"}
