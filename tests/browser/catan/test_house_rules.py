"""The table explains each house rule where it matters, and says when a vaccination is of no use."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import HEXES, hand, midgame
from tests.browser.pages import PHONE, TOUCH, assert_accessible, screenshot
from tests.browser.shell import choose_from_menu

USELESS = "No epidemic can strike, so a vaccination is of no use for now."


def with_rules(*changes, options, **keys):
    return midgame(*changes, options={"catastrophes": True, "layout": "island", **options}, **keys)


def test_the_friendly_robber_marks_who_is_protected_and_says_why_a_hex_is_closed(site, visit):
    match, names = prepare(site, with_rules(options={"friendly_robber": True}, phase="robber", seats=3))
    player = sit(visit, match, names[0], PHONE, **TOUCH)
    expect(player.prompt).to_have_text("Move the robber to a hex without a shield.")
    expect(player.figure(1, "points")).to_have_accessible_name("3 points")
    expect(player.figure(2, "points")).to_have_accessible_name(
        "2 points · Protected from the friendly robber"
    )
    shields = player.page.locator(".ct-closed")
    closed = shields.evaluate_all("(all) => all.map((mark) => mark.dataset.key.split(' ')[1])")
    assert closed == ["B3", "B4", "E4", "E5", "F4"]

    # Its open neighbours are within a finger's reach.
    player.page.wait_for_timeout(500)
    player.hex("E4").tap(force=True)
    expect(player.bubble).to_contain_text(f"{names[2]} has two points or fewer, so no opponent may move")
    expect(player.page.locator(".ct-chosen")).to_have_count(0)
    screenshot(player.page, "catan-friendly-robber")
    player.place("D2")
    expect(shields).to_have_count(0)


def test_no_hex_has_a_shield_if_all_would_be_closed(site, visit):
    players = [{}, {"settlements": ["D4:2"]}]
    hexes = {"D4": "forest 8", "D5": "hills 5", "B2": "desert"}
    position = {"options": {"friendly_robber": True}, "hexes": hexes, "robber": "B2", "players": players}
    match, names = prepare(site, {**position, "phase": "robber"})
    player = sit(visit, match, names[0])
    expect(player.prompt).to_have_text("Move the robber to another hex.")
    expect(player.page.locator(".ct-target")).to_have_count(2)
    expect(player.page.locator(".ct-closed")).to_have_count(0)


def test_the_deck_of_dice_shows_what_is_left_and_logs_its_shuffle(site, visit):
    drawn = [list(pair) for pair in product(range(1, 7), repeat=2)][:23]
    position = with_rules(options={"dice": "deck"}, phase="roll", seats=2, dice_drawn=drawn)
    match, names = prepare(site, position, "0 roll = 6 5")
    player, watcher = sit(visit, match, names[0]), sit(visit, match, names[1], PHONE)
    screenshot(player.page, "catan-deck-of-dice")
    watcher.page.get_by_role("button", name="Deck of dice: 1 roll until the shuffle").click()
    dialog = watcher.page.get_by_role("dialog")
    count = "(columns) => columns.map((column) => column.querySelectorAll('.ct-in-deck').length)"
    columns = dialog.locator(".ct-deck-columns > *")
    assert columns.evaluate_all(count) == [0, 0, 0, 0, 1, 2, 2, 2, 3, 2, 1]
    expect(dialog.locator("li:not(.ct-drawn) b")).to_have_text(["Tornado", "Epidemic"])
    screenshot(watcher.page, "catan-deck-of-dice-dialog")
    assert_accessible(watcher.page)

    player.roll()
    expect(player.log).to_contain_text("The deck of dice is shuffled")
    expect(dialog).to_contain_text("36 of 36 rolls are left · 24 rolls until the shuffle")
    assert columns.evaluate_all(count) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def test_warnings_and_help_follow_the_discard_limit(site, visit):
    position = with_rules(hand(wood=10), hand(ore=9), options={"discard_limit": 9}, phase="roll")
    match, names = prepare(site, position, "0 roll = 3 4")
    player = sit(visit, match, names[0])
    expect(player.page.locator(".ct-warning")).to_have_text("10 cards: a seven would cost you half.")
    expect(player.page.locator(".ct-risky")).to_have_text(["10"])
    player.roll()
    expect(player.panel).to_contain_text("You hold more than 9 cards")
    choose_from_menu(player.page, "How to play")
    expect(player.page.locator(".ct-help")).to_contain_text("whoever holds more than 9 cards")


@pytest.mark.parametrize("inland_chips", [True, False])
def test_a_vaccination_is_marked_useless_only_while_no_epidemic_can_strike(site, visit, inland_chips):
    inland = () if inland_chips else ("C3", "C4", "D3", "D4", "E3", "E4")
    hexes = HEXES | {name: HEXES[name].split()[0] for name in inland}
    match, names = prepare(site, midgame(hand(wool=2, grain=1), hexes=hexes))
    player = sit(visit, match, names[0])
    button = player.button("vaccinate")
    assert (USELESS in button.get_attribute("aria-label")) != inland_chips
    assert ("no use for now" in button.inner_text()) != inland_chips
    button.click()
    expect(player.prompt).to_have_text("Choose the city to vaccinate." if inland_chips else USELESS)
