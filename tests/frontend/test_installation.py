import html
import re
import struct

import pytest

from frontend.assets.build import current_build
from tests.harness.prepared import make_match

pytestmark = pytest.mark.django_db

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}


def static_file(address):
    return current_build().files[address.partition(f"/static/{current_build().hash}/")[2]]


def png_size(address):
    return "{}x{}".format(*struct.unpack(">II", static_file(address)[16:24]))


def preview_of(response):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', response.text)
    return {name: html.unescape(content) for name, content in tags}


def test_the_manifest_has_icons_of_the_stated_sizes_and_the_pages_colour(client):
    page = client.get("/").text
    response = client.get(
        re.search(r'rel="manifest" href="([^"]+)"', page)[1], headers={"Accept-Language": "de"}
    )
    manifest = response.json()
    assert response["Content-Type"] == "application/manifest+json"
    assert (manifest["display"], manifest["lang"]) == ("standalone", "de")
    assert f'name="theme-color" content="{manifest["theme_color"]}"' in page
    icons = [(png_size(icon["src"]), icon["sizes"], icon["purpose"]) for icon in manifest["icons"]]
    assert icons == [
        ("192x192", "192x192", "any"),
        *(("512x512", "512x512", use) for use in ("any", "maskable")),
    ]
    assert png_size(re.search(r'rel="apple-touch-icon" href="([^"]+)"', page)[1]) == "180x180"
    assert all(client.get(shortcut["url"]).status_code == 200 for shortcut in manifest["shortcuts"])


def test_the_service_worker_is_always_fetched_anew(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = client.get("/service-worker.js")
    assert (response["Content-Type"], response["Cache-Control"]) == (
        "text/javascript; charset=utf-8",
        "no-cache",
    )


def test_a_preview_has_absolute_addresses(client, settings):
    assert preview_of(client.get("/rules/catan/?x=1"))["url"] == "http://testserver/rules/catan/"
    settings.SITE_URL = "https://play.example.org"
    preview = preview_of(client.get("/"))
    assert preview["url"] == "https://play.example.org/"
    assert preview["image"].startswith("https://play.example.org/static/")
    assert static_file(preview["image"]).startswith(b"\xff\xd8")


def test_an_invitation_says_who_invites_to_what(client, api, make_user):
    bjorn = make_user("bjorn")
    table = {"game": "catan", "seats": ["me", "open", "open", "@bjorn"]}
    match_id = api(make_user("astrid")).post("/api/v1/matches/", table).json()["id"]
    preview = preview_of(client.get(f"/matches/{match_id}/"))
    assert preview["title"] == "astrid invites you to play Catan"
    assert preview["description"] == "2 seats are free. Play in your browser, with no account."
    assert api(bjorn).post(f"/api/v1/matches/{match_id}/leave/").json()["seats"][3]["held"]
    assert preview_of(client.get(f"/matches/{match_id}/")) == preview


def test_a_match_without_spectators_has_the_sites_own_preview(client):
    match_id = make_match("ravens", ["astrid", "bjorn"], POSITION, spectators=False)
    private, front = (preview_of(client.get(path)) for path in (f"/matches/{match_id}/", "/"))
    assert private | {"url": ""} == front | {"url": ""}
