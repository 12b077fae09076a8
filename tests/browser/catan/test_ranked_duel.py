"""Two people find each other in the queue, and play a whole duel by clicking."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from catan.game import GAME
from games.catalogue import Observation
from tests.browser.catan.player import CatanPlayer
from tests.browser.pages import DESKTOP, PHONE, screenshot
from tests.browser.shell import button, choose_from_menu, expect_status
from tests.harness.players import fresh_name


def play_to_the_end(players, url):
    """The baseline bot chooses each move from what its player may see, and the player clicks it."""
    random = Random(1)
    while True:
        match = players[0].page.request.get(url).json()
        if match["status"] != "running":
            return match
        player = players[0] if match["legal"] else players[1]
        match = match if match["legal"] else player.page.request.get(url).json()
        expect(
            player.page.locator(f'.ct-board[data-version="{match["version"]}"][aria-busy="false"]')
        ).to_be_visible()
        player.make(
            GAME.bots["baseline"](Observation(match["seat"], match["view"], match["legal"], []), random)
        )


@pytest.mark.timeout(1200)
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

    url = f"/api/v1/matches/{first.url.split('/')[-2]}/"
    final = play_to_the_end([CatanPlayer(first), CatanPlayer(second)], url)

    for page in (first, second):
        expect(button(page.get_by_role("dialog"), "Rematch")).to_be_visible()
    assert (final["ladder"], final["ending"]) == ("catan-duel", "played")
    assert first.request.get(url + "verify/").json()["fair"]
    changes = {(1, 2): [20, -20], (2, 1): [-20, 20], (1, 1): [0, 0]}[tuple(final["places"])]
    assert [seat["rating_change"] for seat in final["seats"]] == changes
    screenshot(first, "catan-duel-result")
    screenshot(second, "catan-duel-result-phone")

    first.goto("/ladders/catan-duel/")
    for seat, change in zip(final["seats"], changes, strict=True):
        expect(first.get_by_role("row").filter(has_text=seat["name"])).to_contain_text(str(1500 + change))
