"""The accessibility check waits for CSS transitions to end before it judges contrast."""

import pytest

from tests.browser.pages import assert_accessible

PAGE = """<!doctype html><html lang="en"><title>Fading</title>
<p style="background: white; color: {start}; transition: color 1.5s step-end">Some words</p>"""


def fading(browser, start, end):
    page = browser.new_page()
    page.set_content(PAGE.format(start=start))
    page.locator("p").evaluate("(p, end) => { getComputedStyle(p).color; p.style.color = end; }", end)
    return page


def test_a_faint_colour_that_passes_is_no_fault(browser):
    assert_accessible(fading(browser, "silver", "black"))


def test_a_faint_colour_that_stays_is_one(browser):
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(fading(browser, "black", "silver"))
