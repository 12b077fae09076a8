"""Through the whole site as a new user would go, in each language, on a phone and a desktop."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, screenshot, sign_up
from tests.browser.shell import assert_fits, expect_status
from tests.harness.players import fresh_name

WORDS = {"en": ("en", "Odin's Ravens"), "de": ("de", "Odins Raben"), "zh-TW": ("zh-hant", "歐汀的烏鴉")}


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.parametrize("locale", WORDS)
def test_a_guest_plays_signs_up_and_looks_around(visit, locale, size):
    language, title = WORDS[locale]
    page = visit("/", locale=locale, viewport=DESKTOP if size == "desktop" else PHONE)

    def look(name, *, at_a_table=False):
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert_fits(page, upright=at_a_table)
        screenshot(page, f"walk-{locale}-{size}-{name}")

    expect(page.locator('.quick-start[data-ladder="ravens"]')).to_contain_text(title)
    look("home")
    for ladder, board in (("ravens", ".rv-held, [data-do=pile]"), ("catastrophes", ".ct-tiles > *")):
        page.goto("/")
        page.locator(f'.quick-start[data-ladder="{ladder}"] [data-way="bot"]').click()
        expect_status(page, "running")
        expect(page.locator(board).first).to_be_visible()
        look(ladder, at_a_table=True)

    name = fresh_name("新人" if locale == "zh-TW" else "Jörð")
    sign_up(page, name)
    assert len(page.request.get("/api/v1/matches/", params={"player": name}).json()["results"]) == 2
    for label, path in {
        "welcome": "/",
        "new": "/new/?game=catan",
        "ladder": "/ladders/ravens/",
        "profile": f"/players/{name}/",
        "rules-ravens": "/rules/ravens/",
        "rules-catan": "/rules/catan/",
        "friends": "/friends/",
        "settings": "/settings/",
    }.items():
        assert page.goto(path).ok
        look(label)
