"""A house bot has one name and one face, from the waiting room to a downloaded record."""

import pytest
from playwright.sync_api import expect

from tests.browser.match.test_replay import open_file
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.ravens.player import sit
from tests.browser.shell import FIRST_SEAT_TO_PLAY, ROW, assert_fits, button, link
from tests.harness.players import Player, fresh_name

SIZES = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
PORTRAITS = "images => images.map(image => image.src.split('/').at(-1))"


@SIZES
def test_a_bot_keeps_its_name_wherever_its_match_is_shown(site, visit, viewport):
    host = Player(site, fresh_name("astrid"))
    table = host.post("matches/", game="catan", clock="none", seats=["me", "bot:fenrir", "bot:hard", "open"])
    address, size = f"/matches/{table['id']}/", viewport["width"]
    page = visit(address, name=host.name, viewport=viewport)
    expect(page.locator("#waiting-seats li").nth(1)).to_have_text("FenrirHard bot")
    screenshot(page, f"cast-waiting-{size}")
    button(page, "Easy bot").click()

    expect(page.locator(".seat-name")).to_have_count(4)
    names = page.locator(".seat-name").all_inner_texts()
    assert set(names) == {host.name, "Fenrir", "Freya", "Tofa"}
    bots = [name for name in names if name != host.name]
    assert page.locator("#seats img[src*=cast]").evaluate_all(PORTRAITS) == [f"{n.lower()}.svg" for n in bots]
    expect(page.locator(".seat-panel", has_text="Tofa").locator(".seat-detail")).to_be_visible()
    expect(page.locator("#log .bot-phrase b")).to_have_text(bots[:1])
    assert_fits(page)
    screenshot(page, f"cast-table-{size}")

    page.goto("/")
    expect(page.locator("#my-matches")).to_contain_text("Fenrir (Hard bot)")
    screenshot(page, f"cast-lobby-{size}")
    host.post(f"{address[1:]}resign/")
    page.goto(f"{address}replay/")
    expect(page.locator(".seat-name")).to_have_text(names)
    page.goto("/replay/")
    open_file(page, page.request.get(f"/api/v1{address}record/").body())
    expect(page.locator(".seat-name")).to_have_text(names)


def test_five_bots_show_their_names_and_levels_on_a_phone(site, visit):
    host = Player(site, fresh_name("astrid"))
    seats = ["me", "bot:heimdall", "bot:ratatosk", *["bot:normal"] * 3]
    table = host.post("matches/", game="catan", clock="none", options={"size": "large"}, seats=seats)
    page = visit(f"/matches/{table['id']}/", name=host.name, viewport=PHONE)
    words = page.locator(".character :is(.seat-name, .seat-detail)")
    expect(words).to_have_count(10)
    assert words.evaluate_all("all => all.every(each => each.clientWidth >= Math.max(1, each.scrollWidth))")
    assert_fits(page)
    screenshot(page, "cast-six-390")


@SIZES
def test_a_beaten_bot_says_so_and_is_in_the_history(site, visit, viewport):
    position = {"row": ROW, "players": [{"raven": "S2", "hand": ["snow"]}, {}], "starter": 1}
    player = sit(site, visit, position, rival="bot:normal", viewport=viewport, color_scheme="dark")
    page = player.page
    expect(page.locator("#log")).to_contain_text("Hervor Shields up.")
    screenshot(page, f"cast-race-{viewport['width']}")
    player.card("snow").click()
    expect(page.locator(".result .bot-phrase")).to_have_text("Hervor You found the gap in my guard.")
    expect(page.locator(".podium li").last).to_contain_text("Normal bot")
    assert_accessible(page)
    screenshot(page, f"cast-result-{viewport['width']}")
    page.goto(f"/players/{player.fetch_match()['seats'][0]['name']}/")
    expect(page.locator("main")).to_contain_text("Hervor (Normal bot)")
    screenshot(page, f"cast-profile-{viewport['width']}")


def test_a_winning_bot_speaks_the_players_language_and_not_to_spectators(site, visit):
    position = {**FIRST_SEAT_TO_PLAY, "players": [{}, {"raven": "N1"}], "starter": 1}
    player = sit(site, visit, position, rival="bot:easy", locale="de")
    player.page.click("[data-do=end]")
    player.page.click("[data-do=confirm]")
    expect(player.page.locator(".result .bot-phrase q")).to_contain_text("Wenn das die Ziegen hören!")
    spectator = visit(player.page.url)
    expect(link(spectator, "Replay and review")).to_be_visible()
    expect(spectator.locator(".bot-phrase")).to_have_count(0)
