"""Searching the admin's list of matches."""

import re
from html import unescape

from games.matches.actions import abort
from tests.harness.playing import begin

LIST = "/admin/games/match/"


def test_a_players_matches_are_found_counted_and_filtered(api, make_user):
    operator = api(make_user("operator", is_staff=True, is_superuser=True))
    first, second = begin("ravens"), begin("ravens", ["astrid", "twelveletter"])
    begin("ravens", ["carl", "dagny"])
    abort(match_id=first)

    def found(**query):
        page = operator.get(LIST, query).context["cl"]
        assert page.result_count == len(page.result_list)
        return [match.id for match in page.result_list]

    assert found(q=" Astrid ") == [second, first]
    assert found(q="astrid", status__exact="aborted") == [first]
    assert found(q="twelveletter") == found(q=f"https://example.org/matches/{second}/") == [second]
    assert found(q="nobody") == []


def test_a_rows_link_remembers_the_search(api, make_user):
    operator, match_id = api(make_user("operator", is_staff=True, is_superuser=True)), begin("ravens")
    link = re.search(f'href="({LIST}{match_id}/[^"]*)"', operator.get(LIST, {"q": "astrid"}).text)[1]
    assert f'href="{LIST}?q=astrid"' in operator.get(unescape(link)).text
