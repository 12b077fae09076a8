"""The board by keyboard and by touch, its help, and the rules page."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import PHONE, assert_accessible, screenshot


def press_until_focused(page, key, locator):
    for _ in range(40):
        if locator.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {locator}.")


def test_a_turn_is_played_with_the_keyboard_alone(site, visit):
    match, names = prepare(
        site, midgame(hand(wood=5, brick=1, ore=4), hand(wool=1), phase="roll"), "0 roll = 3 4"
    )
    player = sit(visit, match, names[0])
    page, press = player.page, player.page.keyboard.press

    press_until_focused(page, "Tab", player.button("roll"))
    press("Enter")
    expect(player.panel).to_be_focused()
    for name, count in (("wood", 4), ("ore", 1)):
        press_until_focused(page, "Tab", player.panel.locator(f'[data-key="give {name}"]'))
        for _ in range(count):
            press("Space")
    press_until_focused(page, "Tab", player.panel.get_by_role("button", name="Discard"))
    press("Enter")

    expect(player.target("B2")).to_be_focused()
    press_until_focused(page, "ArrowRight", player.target("E3"))
    press("Enter")
    expect(player.bubble.locator('[data-key="rob 1"]')).to_be_focused()
    press("Enter")
    player.expect_hand(wood=1, brick=1, wool=1, ore=3)
    expect(player.prompt).to_have_text("Build, trade or end your turn.")

    press("1")
    press_until_focused(page, "ArrowLeft", player.target("C3:7"))
    press("Enter")
    press("Escape")
    expect(player.target("C3:7")).to_be_focused()
    screenshot(page, "catan-keyboard")
    press("Enter")
    press("Enter")
    expect(player.log).to_contain_text(f"{names[0]} builds a road.")
    expect(player.piece("road", "C3:7")).to_have_count(1)
    press("e")
    expect(player.prompt).to_have_text(f"{names[1]} is about to roll.")


def test_a_phone_shows_the_whole_table_and_pans_and_zooms(site, visit):
    holder = {
        "cards": ["knight", "monopoly", "plenty", "roadbuilding", "point"],
        **hand(wood=2, brick=1, grain=2, ore=3),
    }
    match, names = prepare(site, midgame(holder))
    player = sit(visit, match, names[0], PHONE, has_touch=True, is_mobile=True, color_scheme="dark")
    page = player.page
    for part in (player.button("dike"), player.button("end"), player.in_hand("point"), player.hex("D7")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
    player.hex("B3").tap()
    expect(player.bubble).to_contain_text("Storm flood")
    screenshot(page, "catan-phone")
    assert_accessible(page)

    touch = page.context.new_cdp_session(page)

    def gesture(*moments):
        for index, fingers in enumerate([*moments, []]):
            kind = "touchStart" if index == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    gesture([(170, 370), (220, 370)], [(150, 370), (240, 370)], [(130, 370), (260, 370)])
    expect(player.hex("D1")).not_to_be_in_viewport()
    gesture([(30, 370)], [(150, 370)], [(370, 370)])
    expect(player.hex("D1")).to_be_in_viewport()

    player.button("city").tap()
    player.target("C1:4").tap()
    screenshot(page, "catan-zoomed-phone")
    player.bubble.get_by_role("button", name="Build").tap()
    expect(player.log).to_contain_text("builds a city.")
    page.get_by_role("button", name="Show the whole board").tap()
    expect(player.hex("D7")).to_be_in_viewport()


def test_help_and_a_hint(site, visit):
    match, names = prepare(site, midgame(phase="roll"), others=["bot:easy"] * 3)
    player = sit(visit, match, names[0])
    player.page.get_by_role("button", name="Hint").click()
    player.expect_toast("Roll the dice.")
    expect(player.button("roll")).to_contain_class("ct-hinted")

    player.page.get_by_role("button", name="How to play").click()
    prices = player.page.locator(".ct-help li", has_text="Dike")
    expect(prices.get_by_role("img")).to_have_accessible_name("1 wood, 1 brick, and 1 ore")
    screenshot(player.page, "catan-help")


@pytest.mark.parametrize(
    ("locale", "word"), [("en", "Storm flood"), ("de", "Sturmflut"), ("zh-TW", "風暴潮")]
)
def test_the_rules_page(visit, locale, word):
    page = visit("/rules/catan/", locale=locale, viewport=PHONE)
    expect(page.locator(".ct-rules")).to_contain_text(word)
    expect(page.locator(".ct-rules")).to_contain_text("Ronald Hoekstra")
    page.wait_for_function(
        "() => [...document.querySelectorAll('.ct-rules use')].every((art) => art.getBBox().width > 0)"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    if locale == "en":
        assert_accessible(page)
