import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, button, expect_version, link, play, seat_two, state
from tests.harness.players import Player

MOVES = 10
ONE_FLIGHT_FROM_HOME = {
    "row": ["forest/snow", "wheat/snow", "river/snow", "mountain/snow"],
    "players": [{"raven": "N4", "hand": ["snow"]}, {"raven": "N2", "hand": ["forest"]}],
}


@pytest.fixture(scope="module")
def finished(site):
    """A match that the site dealt, given up after the first hands were drawn."""
    host, rival = Player(site), Player(site)
    address = f"/matches/{host.post('matches/', game='ravens', clock='none')['id']}/"
    rival.post(f"{address[1:]}join/")
    for player in (host, rival):
        play(player, address, *["draw flight"] * (MOVES // 2))
    rival.post(f"{address[1:]}resign/")
    return address, host


def open_file(page, content):
    expect(page.locator("#record-file")).to_be_enabled()
    page.set_input_files("#record-file", {"name": "a.json", "mimeType": "text/plain", "buffer": content})


def test_keys_buttons_and_links_move_through_a_match(visit, finished):
    address, host = finished
    page = visit(address)
    link(page, "Replay and review").click()
    expect_version(page, 0)
    for key, version in [("ArrowRight", 1), ("End", MOVES), ("ArrowLeft", MOVES - 1), ("Home", 0)]:
        page.keyboard.press(key)
        expect_version(page, version)
    expect(page.locator("#review-panel")).to_be_visible()
    page.click("#moves-tab")
    page.click("#moves a[href='?move=8']")
    expect(page).to_have_url(f"{address}replay/?move=8")
    page.reload()
    expect_version(page, 8)
    expect(page.locator("#moves [aria-current] b").first).to_have_text("8")
    button(page, "Play the moves").click()
    expect_version(page, MOVES)
    expect(page.locator("#prompt")).to_have_text(f"{host.name} wins")


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_a_replay_shows_every_hand_and_fits_the_screen(visit, finished, viewport, scheme):
    page = visit(f"{finished[0]}replay/?move=999", viewport=viewport, color_scheme=scheme)
    expect_version(page, MOVES)
    expect(page.locator("#board [data-card]:not([data-card=flight])")).to_have_count(MOVES)
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"replay-{scheme}")
    button(page, "Statistics").click()
    expect(page.get_by_role("dialog")).to_contain_text(finished[1].name)


def test_a_downloaded_record_opens_and_checks_until_it_is_changed(visit, finished):
    page = visit(f"{finished[0]}replay/")
    expect_version(page, 0)
    page.click("#record-tab")
    button(page, "Check this game").click()
    expect(page.locator("#verdict")).to_contain_text("The chance was fair.")
    with page.expect_download() as download:
        link(page, "Download the record").click()
    record = json.loads(download.value.path().read_text())

    link(page, "Open a record").click()
    open_file(page, b"not a record")
    expect(page.get_by_role("alert")).to_contain_text("“a.json” could not be opened. This is not valid JSON")
    open_file(page, b"x" * 1_000_001)
    expect(page.get_by_role("alert")).to_contain_text("too large to be a record. A record is the file that")
    screenshot(page, "wrong-file")
    record["fairness"]["secret"] = "00" * 32
    open_file(page, json.dumps(record, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator("#seats")).to_contain_text(finished[1].name)
    expect(page.locator("#move-count")).to_have_text(f"0 / {MOVES}")
    page.click("#record-tab")
    button(page, "Check this game").click()
    expect(page.locator("#verdict")).to_contain_text("The check failed. The secret is not the one")


def test_the_check_fails_if_another_commitment_was_shown_at_the_table(visit, finished):
    address, host = finished
    page = visit(f"{address}replay/")
    seen = [[state(host, address)["id"], "ab" * 32]]
    page.evaluate("seen => localStorage.setItem('longhouse.commitments', JSON.stringify(seen))", seen)
    expect_version(page, 0)
    page.click("#record-tab")
    button(page, "Check this game").click()
    expect(page.locator("#verdict")).to_contain_text("not the one that this browser was shown")


def test_the_review_shows_the_better_move(site, visit):
    address, astrid, _ = seat_two(site, ONE_FLIGHT_FROM_HOME)
    play(astrid, address, "end")
    astrid.post(f"{address[1:]}resign/")
    page = visit(f"{address}replay/?move=1")
    expect_version(page, 1)
    page.click("#review-tab")
    expect(page.locator("#review polyline")).to_have_count(2)
    page.get_by_role("button", name=f"Move 1, {astrid.name}").click()
    expect_version(page, 0)
    expect(page.locator("#prompt")).to_have_text(re.compile("Better: .+"))
    assert_accessible(page)
    screenshot(page, "review")


def test_the_review_loads_if_its_tab_is_opened_before_the_replay_has_arrived(site, visit):
    address, astrid, _ = seat_two(site, ONE_FLIGHT_FROM_HOME)
    astrid.post(f"{address[1:]}resign/")
    page, held = visit("/rules/ravens/"), []
    page.route("**/api/v1/matches/*/replay/?*", lambda route: held.append(route))
    with page.expect_request("**/api/v1/matches/*/replay/?*"):
        page.goto(f"{site.url}{address}replay/")
    page.click("#review-tab")
    held[0].continue_()
    expect(page.locator("#review polyline")).to_have_count(2)
