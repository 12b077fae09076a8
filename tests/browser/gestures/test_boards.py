"""The guard against stray second clicks, on both boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan import player as catan
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import PHONE
from tests.browser.pointer import DEVICES, Pointer, centre
from tests.browser.ravens import player as ravens

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_catan_ignores_a_second_click_on_the_button_beneath_a_panel(site, visit, gesture):
    match, names = catan.prepare(site, midgame(hand(wool=1, grain=1, ore=1)))
    player = catan.sit(visit, match, names[0], PHONE, has_touch=gesture == "tap", real_timing=True)
    player.button("buy").press("Enter")
    box = player.button("end").bounding_box()
    point = {"x": box["x"] + 30, "y": box["y"] + 12}
    press = getattr(Pointer(player.page), gesture)

    press(point)
    expect(player.log).to_contain_text("buys a development card")
    press(point, at=0.3)
    player.button("trade").press("Enter")
    expect(player.panel).to_contain_text("You give")

    player.page.keyboard.press("Escape")
    expect(player.panel).to_have_count(0)
    press(point, at=1.5)
    expect(player.prompt).to_have_text(f"{names[1]} is about to roll.")


def sit_at_ravens(site, visit, *cards):
    return ravens.sit(site, visit, {"row": ROW, "players": [{"hand": list(cards)}, {}]}, real_timing=True)


def test_ravens_ignores_a_second_click_on_the_quick_draw_that_replaces_end_turn(site, visit):
    player = sit_at_ravens(site, visit, "forest")
    pointer = Pointer(player.page)
    pointer.click(centre(player.button("End turn")))
    player.expect_version(1)
    point = centre(player.button("3 flight cards"))

    pointer.click(point, count=2)
    assert player.hand.count() == 1
    pointer.click(point, at=2)
    player.expect_version(4)


def test_ravens_ignores_a_second_click_on_the_next_card(site, visit):
    player = sit_at_ravens(site, visit, "forest", "wheat", "river")
    pointer = Pointer(player.page)
    pointer.click(centre(player.card("forest")))
    player.expect_version(1)
    point = centre(player.card("wheat"))

    pointer.click(point, count=2)
    assert player.hand.count() == 2
    pointer.click(point, at=2)
    player.expect_version(2)


@pytest.mark.parametrize("gesture", DEVICES)
def test_only_a_later_second_press_confirms_a_ravens_card(site, visit, gesture):
    position = {"row": ROW, "players": [{"hand": ["wheat", "wheat"]}, {}]}
    player = ravens.sit(site, visit, position, **DEVICES[gesture])
    press, point = getattr(Pointer(player.page), gesture), centre(player.card("wheat"))
    press(point)
    press(point, at=0.1, count=2)
    expect(player.page.locator('[data-do="confirm"]')).to_be_visible()
    assert player.hand.count() == 2

    press(centre(player.card("wheat")), at=0.7)
    player.expect_version(1)
    expect(player.hand).to_have_count(0)


@pytest.mark.parametrize("gesture", DEVICES)
def test_only_a_later_second_press_confirms_a_place_in_catan(site, visit, gesture):
    match, names = catan.prepare(site, midgame(hand(grain=2, ore=3)))
    player = catan.sit(visit, match, names[0], **DEVICES[gesture])
    press, point = getattr(Pointer(player.page), gesture), centre(player.target("C5:6"))
    press(point)
    press(point, at=0.1, count=2)
    expect(player.bubble.locator('[data-key="confirm"]')).to_be_visible()
    player.expect_hand(grain=2, ore=3)

    press(centre(player.target("C5:6")), at=0.7)
    expect(player.piece("city", "C5:6")).to_have_count(1)
