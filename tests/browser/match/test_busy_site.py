"""Long replays, long lists of moves, and a site that asks for patience."""

import json

from playwright.sync_api import expect

from tests.browser.catan.player import RESOURCES, prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.match.test_replay import open_file
from tests.browser.pages import PHONE, screenshot
from tests.browser.shell import button, expect_version
from tests.harness.long_records import idle_catan_record

BUSY = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "busy", "detail": "Too busy."}}


def test_a_long_replay_is_usable_from_its_first_part_and_waits_when_told_to(visit):
    page, held = visit("/replay/"), []
    page.route("**/records/replay/?start=200*", lambda route: held.append(route))
    page.route("**/records/replay/?start=0*", lambda route: route.fulfill(**BUSY), times=1)
    open_file(page, json.dumps(idle_catan_record(1010)).encode())
    expect(page.locator("#prompt")).to_contain_text("waiting its turn")
    screenshot(page, "replay-waiting")
    expect_version(page, 0)
    expect(page.locator("#move-count")).to_have_text("0 / 1010")
    page.click("#moves a[href='?move=150']")
    expect_version(page, 150)

    page.keyboard.press("End")
    expect(page.locator("#prompt")).to_have_text("The rest of the replay is still loading…")
    screenshot(page, "replay-loading")
    page.keyboard.press("Home")
    expect_version(page, 0)
    expect(page.locator("#prompt")).not_to_contain_text("loading")
    page.keyboard.press("End")
    page.unroute("**/records/replay/?start=0*")
    with page.expect_request("**/records/replay/?start=200*"):
        held.pop().fulfill(**BUSY)
    page.unroute("**/records/replay/?start=200*")
    expect_version(page, 1010)
    expect(page.locator("#prompt")).not_to_contain_text("loading")
    expect(page.locator("#moves [aria-current] b").first).to_have_text("1010")
    page.locator("#moves").get_by_text("Earlier moves").click()
    expect_version(page, 999)
    expect(page.locator("#moves > li")).to_have_count(1001)
    expect(page.locator("#moves > li").last).to_have_text("Later moves")
    screenshot(page, "replay-later-moves")

    page.route("**/records/verify/", lambda route: route.fulfill(**BUSY), times=1)
    page.click("#record-tab")
    button(page, "Check this game").click()
    expect(page.locator(".toasts")).to_contain_text("“fairness” needs")


def test_the_part_that_the_viewer_jumps_to_is_loaded_first(visit):
    starts, lines = visit("/replay/").evaluate(
        """async () => {
            const { ReplayParts } = await import("/static/frontend/js/replay/parts.js");
            const all = Array.from({ length: 4000 }, (_, line) => ({ line })), starts = [];
            const parts = await ReplayParts.open(async (query) => {
                const [start, count] = [...new URLSearchParams(query).values()].map(Number);
                starts.push(start);
                await new Promise((resolve) => setTimeout(resolve));
                return { total: all.length, frames: all.slice(start, start + count) };
            });
            await parts.load(3999);
            return [starts, (await parts.upTo(3999)).map((frame) => frame.line)];
        }"""
    )
    assert (starts, lines) == ([0, 200, 3000, 1000, 2000], list(range(4000)))


def test_a_huge_hand_can_discard_what_is_not_listed(site, visit):
    match, names = prepare(site, midgame(hand(**dict.fromkeys(RESOURCES, 6)), phase="discard"))
    player = sit(visit, match, names[0], PHONE)
    player.pick("give", *["wood"] * 6)
    expect(player.panel.locator('[data-key="give wood"]')).to_have_attribute("aria-disabled", "true")
    player.pick("give", *["brick"] * 6, *["ore"] * 3)
    expect(player.panel.locator('[data-key="give wool"]')).to_have_attribute("aria-disabled", "true")
    screenshot(player.page, "catan-huge-discard")
    player.submit()
    player.expect_hand(wool=6, grain=6, ore=3)
