"""The form for a table, and the waiting room that it leads to."""

import re

import pytest
from playwright.sync_api import expect

from catan.game import CATASTROPHES
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, button, expect_status, link, match_on
from tests.harness.players import Player, fresh_name


def opened(page):
    page.click("#open-table")
    return match_on(page)


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_every_setting_reaches_the_table(visit, viewport, scheme):
    page = visit("/new/", name=fresh_name(), viewport=viewport, color_scheme=scheme)
    expect(page.locator("#open-table")).to_be_enabled()
    page.get_by_role("radio", name="Catan").check()
    page.check("[name=preset][value=catastrophes]")
    page.get_by_text("House rules").click()
    page.get_by_label("Points to win").fill("8")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Seat 3", exact=True).select_option("bot:hard")
    page.get_by_role("radio", name="Custom").check()
    page.fill("#move", "20")
    page.fill("#reserve", "1.5")
    page.uncheck("[name=listed]")
    page.uncheck("[name=spectators]")
    expect(page.locator("[name=preset]:checked")).to_have_count(0)
    assert_fits(page, upright=False)
    assert_accessible(page)

    match = opened(page)
    assert match["options"] == CATASTROPHES | {"target": 8}
    assert [seat["kind"] for seat in match["seats"]] == ["player", "open", "house"]
    assert match["clock"] == {"name": "custom", "move": 20, "reserve": 90}
    assert (match["listed"], match["spectators"], match["ladder"]) == (False, False, None)
    expect(page.locator("#waiting-room")).to_contain_text("Points to win: 8")
    expect(page.locator("#prompt")).to_have_text("Waiting for one more player…")
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"waiting-room-{scheme}")


def test_the_form_says_why_a_table_cannot_be_rated_or_opened(visit):
    page = visit("/new/?opponent=nobody-at-all", name=fresh_name())
    page.check("[name=rated]")
    page.get_by_role("radio", name="No clock").check()
    expect(page.locator("[name=rated]")).not_to_be_checked()
    expect(page.locator("#rated-help")).to_contain_text("needs the quick, standard or daily clock")
    button(page, "Send the challenge").click()
    expect(page.get_by_role("alert")).to_have_text("There is no player called “nobody-at-all”.")


def test_a_friend_joins_by_the_copied_link_with_no_form(visit):
    host = visit("/new/", permissions=["clipboard-read", "clipboard-write"])
    opened(host)
    button(host, "Copy").click()
    expect(host.locator(".toasts")).to_contain_text("copied")
    friend = visit(host.evaluate("navigator.clipboard.readText()"))
    button(friend, "Join as a guest").click()
    for page in (host, friend):
        expect(page.locator("body")).to_have_class(re.compile("my-turn"))


def test_a_challenge_reaches_any_page_and_can_be_accepted(site, visit):
    rival = fresh_name()
    challenged = visit("/rules/ravens/", name=rival)
    with challenged.expect_response("**/api/v1/matches/?*"):
        challenged.reload()
    host = visit(f"/new/?opponent={rival.upper()}", name=fresh_name())
    host.check("[name=rated]")
    host.click("#open-table", no_wait_after=True)
    link(challenged, "Have a look").click()
    button(challenged, "Accept").click()
    expect_status(host, "running")
    expect(host.locator(".seat-detail").first).to_contain_text("1500?")


def test_declining_closes_the_table(site, visit):
    host, rival = Player(site), Player(site)
    address = f"/matches/{host.post('matches/', game='ravens', seats=['me', f'@{rival.name}'])['id']}/"
    waiting = visit(address, name=host.name)
    button(visit(address, name=rival.name), "Decline").click()
    expect(waiting.locator("#prompt")).to_have_text("This table is closed")


def test_the_host_fills_with_bots_or_closes_the_table(site, visit):
    host = Player(site)
    filled, closed = (host.post("matches/", game="ravens")["id"] for _ in range(2))
    page = visit(f"/matches/{filled}/", name=host.name)
    button(page, "Normal bot").click()
    expect(page.locator("#seats")).to_contain_text("Normal bot")
    page.goto(f"/matches/{closed}/")
    button(page, "Close the table").click()
    expect(page).to_have_url("/")
    assert host.get(f"matches/{closed}/")["ending"] == "cancelled"


def test_a_visitor_is_shown_out_when_a_table_without_spectators_begins(site, visit):
    host = Player(site)
    match_id = host.post("matches/", game="ravens", spectators=False)["id"]
    page = visit(f"/matches/{match_id}/")
    expect_status(page, "open")
    host.post(f"matches/{match_id}/bots/")
    expect(page.locator("#prompt")).to_have_text("This table allows no spectators.")
    expect(page.locator("#reconnecting")).to_be_hidden()
