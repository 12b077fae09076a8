"""The fourth level, in each place where a level is chosen. German has the longest labels."""

import pytest
from playwright.sync_api import expect

from games.catalogue import GAMES
from tests.browser.pages import DESKTOP, PHONE, screenshot
from tests.browser.shell import FIRST_SEAT_TO_PLAY, assert_fits, match_on
from tests.harness import prepared
from tests.harness.players import Player, fresh_name
from tests.harness.site import Site

SIZES = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
LEVELS = ["Leichter Bot", "Normaler Bot", "Schwerer Bot", "Experten-Bot"]
ALL_FIT = """all => all.every((each) => {
  const {left, right} = each.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && each.scrollWidth <= each.clientWidth;
})"""


def bot_names(match):
    return {seat["name"] for seat in match["seats"] if seat["kind"] == "house"}


@SIZES
@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if "expert" in game.levels])
def test_an_expert_is_started_from_the_lobby_and_gives_a_hint(site, visit, viewport, game):
    player, size = Player(site, fresh_name("astrid")), viewport["width"]
    page = visit("/", name=player.name, viewport=viewport, locale="de")
    card = page.locator(f".quick-start[data-ladder={game}]")
    card.locator("[name=level]").select_option(label="Experte")
    card.scroll_into_view_if_needed()
    assert card.locator("select, button").evaluate_all(ALL_FIT)
    screenshot(page, f"expert-lobby-{game}-{size}")
    card.locator("[data-way=bot]").click()
    match = match_on(page)
    assert bot_names(match) == {"bot:expert"}
    expect(page.locator(".seat-panel", has_text="Odin")).to_contain_text("Experten-Bot")

    with player.table(match["id"]) as socket:
        match = socket.match_when(lambda now: now["legal"] and now["to_act"] == [now["seat"]])
    expect(page.locator("#match")).to_have_attribute("data-version", str(match["version"]))
    with page.expect_response("**/hint/") as answer:
        page.locator("[data-tool=hint]:visible").click()
    hint = answer.value.json()
    assert hint["move"] in match["legal"]
    expect(page.locator(".hint-reason")).to_have_text(hint["reason"])
    assert_fits(page)
    screenshot(page, f"expert-hint-{game}-{size}")
    assert f"in match {match['id']}" not in site.logs()


@SIZES
def test_the_form_and_the_waiting_room_offer_four_levels(site, visit, viewport):
    page = visit("/new/?game=ravens", name=fresh_name("astrid"), viewport=viewport, locale="de")
    expect(page.locator("#seat-2 [value^=bot]")).to_have_text(LEVELS)
    page.click("#open-table")
    match_on(page)
    choices = page.locator(".waiting-room fieldset").get_by_role("button", name="Bot")
    expect(choices).to_have_text(LEVELS)
    assert choices.evaluate_all(ALL_FIT)
    screenshot(page, f"expert-waiting-{viewport['width']}")
    page.locator("#waiting-seats button").click()
    expect(page.locator("dialog [value^=bot]")).to_have_text(LEVELS)
    page.keyboard.press("Escape")
    choices.last.click()
    expect(page.locator(".seat-panel", has_text="Odin")).to_be_visible()

    page.goto("/opponents/?ladder=ravens")
    hel = page.locator("[data-opponent=hel]")
    hel.scroll_into_view_if_needed()
    screenshot(page, f"expert-opponents-{viewport['width']}")
    hel.click()
    assert "hel" in [seat["character"] for seat in match_on(page)["seats"]]


@SIZES
def test_a_game_against_an_expert_is_played_on_against_one(site, visit, viewport):
    player = Player(site, fresh_name("astrid"))
    match_id = site.call(prepared.make_match, "ravens", [player.name, "bot:expert"], FIRST_SEAT_TO_PLAY)
    player.post(f"matches/{match_id}/resign/")
    page = visit(f"/matches/{match_id}/replay/", name=player.name, viewport=viewport, locale="de")
    page.locator("[data-tool=play-on]:not([hidden])").first.dispatch_event("click")
    choices = page.locator("dialog label:has([name=level])")
    expect(choices).to_have_text(LEVELS)
    assert choices.evaluate_all(ALL_FIT)
    screenshot(page, f"expert-play-on-{viewport['width']}")
    page.click("dialog .button.primary")
    assert bot_names(match_on(page)) == {"bot:expert"}


class TestWithAThirdGame:
    @pytest.fixture
    def site(self, tmp_path):
        with Site(tmp_path, settings={"DJANGO_SETTINGS_MODULE": "tests.third_game.settings"}) as running:
            yield running

    def test_the_form_follows_the_levels_of_the_chosen_game(self, visit):
        page = visit("/new/?game=clever", locale="de")
        page.select_option("#seat-2", "bot:expert")
        page.locator("label:has([name=game][value=pig])").click()
        expect(page.locator("#seat-2 [value^=bot]")).to_have_text(LEVELS[:3])
        expect(page.locator("#seat-2")).to_have_value("bot:hard")
        page.locator("label:has([name=game][value=clever])").click()
        expect(page.locator("#seat-2 [value^=bot]")).to_have_text(LEVELS)
