from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot


def inspect(page, name):
    """The page is accessible, and fits a phone's width."""
    page.wait_for_load_state()
    assert_accessible(page)
    screenshot(page, f"{name}-desktop")
    page.set_viewport_size(PHONE)
    screenshot(page, f"{name}-phone")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size(DESKTOP)
