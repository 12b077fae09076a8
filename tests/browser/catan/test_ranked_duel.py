"""Two people find each other in the queue, and play a whole duel by clicking."""

import re

from playwright.sync_api import expect

from tests.browser.catan.player import CatanPlayer, play_together_to_the_end
from tests.browser.pages import DESKTOP, PHONE, screenshot
from tests.browser.shell import button, choose_from_menu, expect_status
from tests.harness.players import fresh_name


def test_two_people_finish_a_ranked_duel(visit):
    names = [fresh_name("Astrid"), fresh_name("Bjorn")]
    first, second = visit("/", name=names[0], viewport=DESKTOP), visit("/", name=names[1], viewport=PHONE)
    button(first.get_by_role("region", name="Catan duel"), "Play ranked").click()
    button(second.locator("[data-waiting='catan-duel standard']"), "Join").click()
    for page in (first, second):
        expect_status(page, "running")
        expect(page).to_have_title(re.compile("Catan · Duel"))
    choose_from_menu(second, "Rules at this table")
    expect(second.get_by_role("dialog").locator("dt")).to_have_text(
        ["Points to win: 15", "Discard limit: 9", "Friendly robber", "Dice: Deck of 36", "Deal: Balanced"]
    )
    second.keyboard.press("Escape")

    play_together_to_the_end([CatanPlayer(first), CatanPlayer(second)])

    url = f"/api/v1/matches/{first.url.split('/')[-2]}/"
    final = first.request.get(url).json()
    assert (final["ladder"], final["ending"]) == ("catan-duel", "played")
    assert first.request.get(url + "verify/").json()["fair"]
    changes = {(1, 2): [20, -20], (2, 1): [-20, 20], (1, 1): [0, 0]}[tuple(final["places"])]
    assert [seat["rating_change"] for seat in final["seats"]] == changes
    screenshot(first, "catan-duel-result")
    screenshot(second, "catan-duel-result-phone")

    first.goto("/ladders/catan-duel/")
    for seat, change in zip(final["seats"], changes, strict=True):
        expect(first.get_by_role("row").filter(has_text=seat["name"])).to_contain_text(str(1500 + change))
