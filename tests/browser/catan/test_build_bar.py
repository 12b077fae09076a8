"""A newcomer can find out on the board what each button of the build bar does, also without a mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, TOUCH, screenshot

FITS = (
    "(line) => line.scrollHeight <= line.clientHeight + 1 && line.getBoundingClientRect().right <= innerWidth"
)


def test_in_the_set_up_a_tap_on_each_of_the_eight_buttons_says_what_it_does(site, visit):
    match, names = prepare(site, midgame(phase="setup", players=[{}, {}, {}], round=1))
    player = sit(visit, match, names[0], PHONE, **TOUCH)
    buttons = player.page.locator(".ct-build")
    expect(buttons).to_have_count(8)
    screenshot(player.page, "catan-build-bar-set-up")
    for button in buttons.all():
        button.tap(force=True)
        player.expect_toast(button.get_attribute("title"))


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, SMALL_PHONE], ids=["desktop", "phone", "small phone"])
def test_a_chosen_build_says_in_full_what_it_does_even_in_german(site, visit, viewport):
    pieces = {"settlements": ["A1:4", "C1:4"], "roads": ["A2:7", "B2:3"]}
    match, names = prepare(site, midgame(pieces | hand(wood=3, brick=2, wool=2, grain=2, ore=3)))
    player = sit(visit, match, names[0], viewport, locale="de-DE")
    purpose = player.page.locator(".ct-purpose")
    for verb in ("road", "settle", "city", "afforest", "vaccinate", "dike", "irrigate"):
        player.button(verb).click()
        expect(purpose).to_have_text(player.button(verb).get_attribute("title"))
        expect(purpose).to_be_visible()
        assert purpose.evaluate(FITS), verb
    screenshot(player.page, f"catan-build-bar-{viewport['width']}")
