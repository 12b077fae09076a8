"""How a match ended reads the same on each screen."""

import json

from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import screenshot
from tests.browser.shell import expect_status, link
from tests.harness.players import Player


def test_a_leaver_whose_bot_reaches_the_goal_wins_on_no_screen(site, visit):
    position = midgame(hand(grain=2, ore=3), {"settlements": ["F1:4", "E5:4"]})
    position["options"]["target"] = 6
    match, names = prepare(site, position)
    page = sit(visit, match, names[2]).page
    Player(site, names[0]).post(f"matches/{match}/resign/")
    expect_status(page, "over")
    story = [f"{names[0]} resigned after move 0, and a bot took the seat.", "placed last", f"{names[1]} wins"]

    def check(scope):
        for sentence in story:
            expect(scope).to_contain_text(sentence)
        expect(page.locator("body")).not_to_contain_text(f"{names[0]} wins")

    check(page.get_by_role("dialog"))
    check(page.locator("#log"))
    screenshot(page, "result-after-leaving")
    page.reload()
    check(page.locator("#log"))
    link(page, "Replay and review").click()
    check(page.locator("#moves"))
    record = json.dumps(Player(site).get(f"matches/{match}/record/")).encode()
    page.goto("/replay/")
    expect(page.locator("#record-file")).to_be_enabled()
    page.set_input_files("#record-file", {"name": "a.json", "mimeType": "text/plain", "buffer": record})
    check(page.locator("#moves"))
