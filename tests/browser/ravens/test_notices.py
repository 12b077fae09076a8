"""The notice of a tie and the guide's tips outlast the page."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, screenshot
from tests.browser.ravens import player as ravens

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]


def test_a_tie_is_announced_until_it_is_dismissed(site, visit):
    players = [{"raven": "S2", "hand": ["snow"]}, {"raven": "N1"}]
    path, names = ravens.prepare(site, {"row": ROW, "players": players, "starter": 1})
    player = ravens.RavensPlayer(visit(path, name=names[0]))
    notice = player.page.locator('.rv-notice[data-key="tie"]')
    player.card("snow").click()
    expect(notice).to_contain_text(f"Race 2 has a new path, and {names[0]} starts.")
    screenshot(player.page, "ravens-tie")
    assert_accessible(player.page)
    expect(visit(path, name=names[1]).locator(".rv-notices")).to_contain_text("A tie")

    player.button("5 flight cards").click()
    player.expect_version(6)
    player.page.reload()
    player.button("Got it").click()
    expect(notice).to_have_count(0)
    player.page.reload()
    player.expect_version(6)
    expect(notice).to_have_count(0)


def test_the_guide_goes_on_in_a_new_tab_opened_without_its_parameter(site, visit):
    path, names = ravens.prepare(site, {"row": ROW, "players": [{}, {}], "phase": "deal"})
    first = ravens.RavensPlayer(visit(f"{path}?guide=1", name=names[0]))
    first.button("Got it").click()
    page = first.page.context.new_page()
    page.goto(path)
    expect(page.locator(".rv-tip")).to_have_attribute("data-lesson", "deal")

    page.get_by_role("button", name="No more tips").click()
    page.reload()
    ravens.RavensPlayer(page).expect_version(0)
    expect(page.locator(".rv-tip")).to_have_count(0)
