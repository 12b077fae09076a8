import pytest
from django.contrib.staticfiles import finders

from frontend.templatetags.modules import module_graph
from games.catalogue import GAMES

PAGES = [
    f"frontend/js/{name}.js"
    for name in ("site/main", "home/main", "match/main", "replay/main", "new-table/main")
]


@pytest.mark.parametrize("entry", [*PAGES, *(f"{game}/board.js" for game in GAMES)])
def test_a_module_is_preloaded_with_all_that_it_imports(entry):
    graph = module_graph(entry)
    assert graph[0] == entry
    assert "frontend/js/i18n.js" in graph
    assert [name for name in graph if not finders.find(name)] == []


def test_imports_of_types_are_not_fetched():
    graph = module_graph("frontend/js/match/main.js")
    assert "frontend/js/socket.js" in graph
    assert "frontend/js/match/contract.js" not in graph
