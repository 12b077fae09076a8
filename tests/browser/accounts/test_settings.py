"""The settings and friends pages."""

import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.browser.pages import check_page
from tests.harness.players import Player, Socket, fresh_name
from tests.harness.prepared import PASSWORD


def test_a_chosen_language_follows_the_user_to_another_device(visit):
    page = visit("/settings/", name=(name := fresh_name()))
    check_page(page, "settings")
    page.get_by_role("radio", name="Deutsch").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Deine Einstellungen sind gespeichert.")).to_be_visible()
    other = visit("/settings/", name=name, locale="zh-TW", color_scheme="dark")
    expect(other.get_by_role("heading", level=1)).to_have_text("Einstellungen")
    check_page(other, "settings-de-dark")
    other.get_by_role("radio", name="Wie im Browser").check()
    other.get_by_role("button", name="Speichern").click()
    expect(other.get_by_role("heading", level=1)).to_have_text("設定")
    check_page(other, "settings-zh-dark")


def test_a_bot_gets_a_token_whose_socket_closes_when_it_is_revoked(visit, site):
    page = visit("/settings/", name=fresh_name())
    page.get_by_role("link", name="Become a bot").click()
    check_page(page, "bot")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Make this a bot account").click()
    page.get_by_label("What is it for?").fill("My laptop")
    page.get_by_role("button", name="Make a token").click()
    header = {"Authorization": f"Bearer {page.locator('#secret').inner_text()}"}
    check_page(page, "tokens")
    page.reload()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    expect(page.locator("#secret")).to_have_count(0)
    assert page.request.get("/api/v1/me/").json()["kind"] == "bot"
    with Socket(site.url, "/ws/site/", additional_headers=header) as socket:
        socket.receive("ready")
        page.get_by_role("button", name="Revoke").click()
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.receive("never", seconds=20)


def test_exporting_and_then_deleting_an_account(visit):
    page = visit("/settings/", name=(name := fresh_name()))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["account"]["name"] == name
    page.get_by_role("link", name="Delete my account").click()
    check_page(page, "delete")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Delete it for good").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    assert page.request.get(f"/api/v1/players/{name}/").status == 404


def test_following_seeing_online_challenging_and_unblocking(visit, site):
    friend, away, troll = (Player(site, fresh_name(stem)) for stem in ("Sigrún", "歐汀", "troll"))
    page = visit("/friends/", name=(name := fresh_name()))
    following = page.get_by_role("region", name="Following")
    with friend.socket("/ws/site/"), troll.socket("/ws/site/"):
        friend.post("matches/", game="ravens", clock="none", seats=["me", "bot:easy"])
        for player in (away, friend):
            following.get_by_label("Name of a player").fill(f" {player.name.upper()} ")
            page.keyboard.press("Enter")
            expect(following).to_contain_text(player.name)
        first = following.get_by_role("listitem").first
        expect(first).to_contain_text(friend.name)
        expect(first.get_by_role("link", name="Watch")).to_be_visible()
    Player(site, name).http.put(f"relations/block/{troll.name}/").raise_for_status()
    Player(site).get("me/")
    page.reload()
    check_page(page, "friends")
    page.get_by_role("button", name="Unblock").click()
    expect(page.get_by_role("region", name="Blocked")).to_have_count(0)
    following.get_by_role("listitem").filter(has_text=away.name).get_by_role("link", name="Challenge").click()
    page.wait_for_url("**/new/?opponent=*")
    assert page.evaluate("new URLSearchParams(location.search).get('opponent')") == away.name
