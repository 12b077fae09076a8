import pytest
from django.template.loader import render_to_string
from django.test import Client

from games.catalogue import GAMES
from games.matches import actions, store
from tests.harness.prepared import make_match

pytestmark = pytest.mark.django_db

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{"hand": ["swap/slide"]}, {}]}


@pytest.mark.parametrize("language", ["en", "de", "zh-hant"])
@pytest.mark.parametrize("path", ["/", "/new/", "/replay/", *(f"/rules/{name}/" for name in GAMES)])
def test_a_page_comes_in_the_browsers_language(client, path, language):
    response = client.get(path, headers={"Accept-Language": language})
    assert response.status_code == 200
    assert f'<html lang="{language}"' in response.text
    assert ("Back to the hall" in response.text or "Skip to the content" in response.text) == (
        language == "en"
    )


def test_each_visitor_gets_the_games_described_in_their_own_language(client):
    def title(language):
        response = client.get("/", headers={"Accept-Language": language})
        return response.context["page"]["games"]["ravens"]["title"]

    titles = [title(language) for language in ("en", "de", "en", "de")]
    assert titles == ["Odin's Ravens", "Odins Raben"] * 2


@pytest.mark.parametrize("ladder", ["catastrophes", "catan-duel"])
def test_the_card_of_a_variant_links_to_its_own_part_of_the_rules(client, ladder):
    assert f'href="/rules/catan/#{ladder}"' in client.get("/").text
    assert f' id="{ladder}">' in client.get("/rules/catan/").text


@pytest.mark.parametrize("path", ["/matches/nothing/", "/matches/aaaaaaaaaaaa/replay/", "/rules/chess/"])
def test_what_does_not_exist_has_a_page_that_says_so(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert f"There is no such {'table' if 'matches' in path else 'page'}" in response.text


def test_a_match_page_holds_no_secret(client, make_user):
    match = store.load(make_match("ravens", ["astrid", "bjorn"], POSITION))
    client.force_login(make_user("astrid"))
    text = client.get(f"/matches/{match.id.upper()}/").text
    assert match.id in text
    assert match.secret not in text
    assert "swap/slide" not in text


def test_a_table_without_spectators_admits_only_its_players(client, make_user):
    address = f"/matches/{make_match('ravens', ['astrid', 'bjorn'], POSITION, spectators=False)}/"
    refused = client.get(address)
    assert refused.status_code == 403
    assert "This table allows no spectators." in refused.text
    client.force_login(make_user("bjorn"))
    assert client.get(address).status_code == 200


def test_there_is_no_replay_until_the_end(client, make_user):
    match_id = make_match("ravens", ["astrid", "bjorn"], POSITION)
    assert client.get(f"/matches/{match_id}/replay/").url == f"/matches/{match_id}/"
    actions.resign(match_id=match_id, user_id=make_user("astrid").pk)
    assert client.get(f"/matches/{match_id}/replay/").status_code == 200


def test_only_a_known_theme_reaches_the_page(client):
    client.cookies["theme"] = "dark"
    assert 'data-theme="dark"' in client.get("/").text
    client.cookies["theme"] = "purple"
    assert "data-theme" not in client.get("/").text


def test_a_form_without_its_token_is_explained():
    response = Client(enforce_csrf_checks=True).post("/language/", {"language": "de"})
    assert response.status_code == 403
    assert "The form has expired" in response.text


@pytest.mark.parametrize("template", ["400.html", "500.html", "frontend/reconnecting.html"])
def test_the_pages_for_trouble_need_no_request_database_or_script(template, django_assert_num_queries):
    with django_assert_num_queries(0):
        text = render_to_string(template)
    assert "<h1>" in text
    assert "<script" not in text
