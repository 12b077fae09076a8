"""Choosing the number of players, the layout and house rules, and seeing what others have chosen."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, button, choose_from_menu, expect_status, link, match_on
from tests.harness.players import Player, fresh_name


def count(page, players):
    return page.get_by_role("radio", name=str(players), exact=True)


def test_a_card_starts_catastrophes_on_the_island_until_the_player_chooses_otherwise(visit):
    page = visit("/", viewport=PHONE)
    card = page.get_by_role("region", name="Catastrophes")
    expect(card.get_by_role("radio", name="Island")).to_be_checked()
    button(card, "Play a bot").click()
    match = match_on(page)
    assert (match["options"]["layout"], len(match["seats"])) == ("island", 4)

    page.goto("/")
    card.get_by_role("radio", name="Scattered").check()
    card.get_by_label("Number of players").select_option("6")
    page.reload()
    button(card, "Play a bot").click()
    match = match_on(page)
    chosen = {"catastrophes": True, "layout": "scattered", "size": "large", "deal": "balanced"}
    assert chosen.items() <= match["options"].items()
    assert len(match["seats"]) == 6

    page.goto("/")
    link(card, "Invite friends").click()
    expect(page.locator("[name=preset][value=catastrophes]")).to_be_checked()
    expect(count(page, 6)).to_be_checked()


def test_the_board_follows_the_players_and_the_duel_is_for_two(visit):
    page = visit("/new/?game=catan", name=fresh_name())
    rated, seats = page.locator("[name=rated]"), page.locator(".seat-row select")
    expect(count(page, 4)).to_be_checked()
    count(page, 5).check()
    expect(page.locator(".seats-help")).to_contain_text("paired turn")
    expect(seats).to_have_count(4)
    expect(rated).to_be_disabled()

    page.check("[name=preset][value=duel]")
    expect(count(page, 2)).to_be_checked()
    expect(seats).to_have_count(1)
    expect(rated).to_be_enabled()

    count(page, 3).check()
    expect(page.locator("[name=preset][value=classic]")).to_be_checked()
    count(page, 2).check()
    expect(page.locator("#rated-help")).to_have_text("With these rules, a rated game is for 3–4 players.")

    page.check("[name=preset][value=duel]")
    rated.check()
    page.click("#open-table")
    assert match_on(page)["ladder"] == "catan-duel"


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_house_rules_are_folded_away_and_remembered(visit, viewport):
    page = visit("/new/?game=catan", name=fresh_name(), viewport=viewport)
    expect(page.get_by_label("Discard limit")).to_be_hidden()
    page.get_by_text("House rules").click()
    page.get_by_label("Discard limit").fill("11")
    page.get_by_label("Friendly robber", exact=True).select_option(label="On")
    expect(page.get_by_label("Dice", exact=True)).to_have_accessible_description(
        "The deck holds each of the 36 rolls once and is shuffled after 24, so luck evens out."
    )
    count(page, 6).check()
    assert_fits(page, upright=False)
    assert_accessible(page)
    screenshot(page, f"house-rules-{viewport['width']}")

    page.goto("/new/")
    expect(page.locator(".house-rules summary")).to_contain_text("Discard limit: 11 · Friendly robber")
    page.click("#open-table")
    match = match_on(page)
    assert {"discard_limit": 11, "friendly_robber": True, "size": "large"}.items() <= match["options"].items()
    expect(page.locator("#waiting-seats li")).to_have_count(6)
    assert_fits(page)
    screenshot(page, f"waiting-room-six-{viewport['width']}")

    page.goto("/new/?game=catan&preset=classic")
    expect(page.locator("#option-discard_limit")).to_have_value("7")


@pytest.mark.parametrize(
    "saved", ["null", '"text"', '{"preset": "gone", "count": 9, "options": {"dice": 1}}']
)
def test_a_broken_remembered_choice_gives_the_usual_form(visit, saved):
    page = visit("/new/?game=catan")
    count(page, 6).check()
    key = page.evaluate("Object.keys(localStorage).find((key) => key.endsWith('new-table.catan'))")
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    page.reload()
    expect(page.locator("[name=preset][value=classic]")).to_be_checked()
    expect(count(page, 4)).to_be_checked()


def test_the_lobby_the_waiting_room_and_the_table_show_what_differs(site, visit):
    host, labels = Player(site), ["Discard limit: 9", "Dice: Deck of 36"]
    options = {"discard_limit": 9, "dice": "deck"}
    match_id = host.post("matches/", game="catan", options=options, seats=["me", "open"], clock="daily")["id"]
    page = visit("/", viewport=PHONE)
    expect(page.locator(f"[data-match='{match_id}'] .match-rules .badge")).to_have_text(labels)

    page.goto(f"/matches/{match_id}/")
    expect(page.locator(".waiting-differences .badge")).to_have_text(labels)
    page.get_by_text("Explain").click()
    expect(page.get_by_text("whoever holds more cards than this discards half")).to_be_visible()
    button(page, "Join as a guest").click()
    expect_status(page, "running")

    choose_from_menu(page, "Rules at this table")
    expect(page.get_by_role("dialog").locator("dt")).to_have_text(labels)


def test_a_reload_or_going_back_keeps_the_rules_and_the_seats(visit):
    page = visit("/new/?game=catan&preset=classic&players=3")
    page.get_by_text("House rules").click()
    page.get_by_label("Discard limit").fill("11")
    page.get_by_label("Seat 3", exact=True).select_option("bot:hard")
    count(page, 2).check()
    count(page, 3).check()
    page.reload()
    page.click("#open-table")
    match = match_on(page)
    assert (match["options"]["discard_limit"], match["seats"][-1]["level"]) == (11, "hard")
    page.go_back()
    expect(page.locator("#option-discard_limit")).to_have_value("11")
    expect(page.get_by_label("Seat 3", exact=True)).to_have_value("bot:hard")


def test_a_challenge_is_for_two_whatever_the_last_game_against_bots_was(site, visit):
    page = visit("/new/?game=catan&against=bots", name=fresh_name())
    count(page, 6).check()
    page.goto(f"/new/?game=catan&opponent={Player(site).name}")
    button(page, "Send the challenge").click()
    match = match_on(page)
    assert (len(match["seats"]), match["clock"]["name"]) == (2, "standard")


def test_a_table_for_six_can_begin_on_the_standard_board_when_fewer_come(site, visit):
    host = Player(site)
    address = f"/matches/{host.post('matches/', game='catan', options={'size': 'large'})['id']}/"
    hosting, friend = visit(address, name=host.name, viewport=PHONE), visit(address)
    expect(friend.locator(".table-rules")).to_contain_text("Board: Large")
    button(friend, "Join as a guest").click()
    start = button(hosting, "Start with 2 players (Board: Standard)")
    start.scroll_into_view_if_needed()
    screenshot(hosting, "waiting-room-resize")
    start.click()
    for page in (hosting, friend):
        expect(page.locator(".ct-hexes > *")).to_have_count(37)
        expect(page.locator(".table-rules")).to_have_count(0)
