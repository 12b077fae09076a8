import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import (
    FIRST_SEAT_TO_PLAY,
    WHOLE_TURN,
    assert_fits,
    button,
    expect_status,
    link,
    play,
    seat_two,
)
from tests.harness.players import Player, fresh_name


def test_a_newcomer_is_in_a_guided_game_with_one_click(visit):
    page = visit("/")
    button(page, "Play a guided first game").click()
    expect(page).to_have_url(re.compile(r"/matches/\w+/\?guide=1$"))
    expect(page.locator("#seats")).to_contain_text("You · Guest")
    page.goto("/")
    expect(page.locator("#my-matches")).to_contain_text("With Tofa (Easy bot)")


def test_a_card_starts_its_game_at_the_chosen_level(visit):
    page = visit("/")
    card = page.get_by_role("region", name="Catastrophes")
    card.locator("[name=level]").select_option("normal")
    button(card, "Play a bot").click()
    expect(page.locator(".seat-detail", has_text="Normal bot")).to_have_count(3)
    expect(page).to_have_title(re.compile("Catan · Stormy island"))
    page.go_back()
    expect(card.locator("[name=level]")).to_have_value("normal")


def test_the_lobby_is_live(site, visit):
    page, host = visit("/"), Player(site)
    closed, joined = (host.post("matches/", game="ravens")["id"] for _ in range(2))
    expect(page.locator(f"[data-match='{closed}']")).to_contain_text(host.name)
    host.post(f"matches/{closed}/resign/")
    expect(page.locator(f"[data-match='{closed}']")).to_have_count(0)
    button(page.locator(f"[data-match='{joined}']"), "Join").click()
    expect_status(page, "running")


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_my_turns_and_challenges_come_first(site, visit, viewport, scheme):
    address, astrid, bjorn = seat_two(site, FIRST_SEAT_TO_PLAY, clock="daily")
    astrid.post("matches/", game="ravens", seats=["me", f"@{bjorn.name}"])
    page = visit("/", name=bjorn.name, viewport=viewport, color_scheme=scheme)
    rows = page.locator("#my-matches li")
    expect(rows).to_contain_text(["challenges you", f"With {astrid.name}"])
    play(astrid, address, *WHOLE_TURN)
    expect(rows).to_contain_text(["Your turn", "challenges you"])
    expect(page.locator("#turn-count")).to_have_text("2")
    assert_fits(page, upright=False)
    assert_accessible(page)
    screenshot(page, f"front-page-{scheme}")
    button(page, "Decline").click()
    expect(rows).to_have_count(1)


def test_a_block_clears_both_front_pages_at_once(site, visit):
    astrid, bjorn = Player(site), Player(site)
    astrid.post("matches/", game="ravens", seats=["me", f"@{bjorn.name}"])
    astrid.post("matches/", game="ravens")
    pages = {other.name: visit("/", name=one.name) for one, other in ((astrid, bjorn), (bjorn, astrid))}
    expect(pages[astrid.name].locator("#open-tables")).to_contain_text(astrid.name)
    for name, page in pages.items():
        expect(page.locator("#my-matches")).to_contain_text(name)
    bjorn.http.put(f"relations/block/{astrid.name}/").raise_for_status()
    for name, page in pages.items():
        # Sooner than the page's own refresh would do it.
        expect(page.locator("#my-matches, #open-tables, #people").get_by_text(name)).to_have_count(
            0, timeout=10_000
        )


def test_a_guest_is_told_that_ranked_play_needs_an_account(visit):
    page = visit("/")
    button(page, "Play ranked").first.click()
    link(page.get_by_role("dialog"), "Sign up").click()
    expect(page).to_have_url(re.compile("/accounts/signup/"))


def test_one_waits_in_the_queue_while_playing_a_bot_and_is_called(site, visit):
    page = visit("/", name=fresh_name())
    card, banner = page.locator("[data-ladder=ravens]"), page.locator("#queue-banner")
    card.locator("[name=clock]").select_option("quick")
    button(card, "Play ranked").click()
    button(banner, "Stop looking").click()
    expect(banner).to_be_hidden()
    button(card, "Play ranked").click()
    expect(banner).to_contain_text("Odin's Ravens")
    button(card, "Play a bot").click()
    expect_status(page, "running")
    expect(banner).to_be_visible()
    assert_fits(page)

    rival = fresh_name()
    home = visit("/", name=rival)
    button(home.locator("[data-waiting='ravens quick']"), "Join").click()
    expect_status(home, "running")
    call = page.get_by_role("dialog", name="Your match is ready.")
    expect(call).to_contain_text(rival)
    link(call, "Go to the table").click()
    expect(page.locator("#seats")).to_contain_text(rival)
    expect(banner).to_be_hidden()


def test_language_and_theme_are_kept(visit):
    page = visit("/", color_scheme="light")
    button(page, "Switch between light and dark").click()
    page.click("summary[aria-label=Language]")
    button(page, "繁體中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-hant")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".quick-start h2").first).to_have_text("歐汀的烏鴉")


@pytest.mark.parametrize("path", ["/", "/no-such-page/", "/replay/"])
def test_a_visitors_pages_fit_a_phone_in_german(visit, path):
    page = visit(path, viewport=PHONE, locale="de-DE")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert_fits(page, upright=False)
    assert_accessible(page)


def test_a_slow_way_to_the_table_is_not_begun_again_by_the_call(site, visit):
    rival, page, asked = Player(site), visit("/healthz", name=fresh_name()), []
    page.route(re.compile(r":\d+/matches/\w+/$"), lambda route: asked.append(route))
    with page.expect_response("**/api/v1/matches/?*"):
        page.goto("/")
    rival.post("queue/", ladder="ravens", clock="standard")
    button(page.locator("[data-ladder=ravens]"), "Play ranked").click(no_wait_after=True)
    while not asked:
        page.wait_for_timeout(20)
    page.wait_for_timeout(3000)  # The call would come after 0.8 s.
    assert len(asked) == 1
    asked[0].continue_()
    expect_status(page, "running")


def test_a_pairing_whose_notice_was_lost_still_calls(site, visit):
    page = visit("/healthz", name=fresh_name())
    page.route_web_socket(re.compile("/ws/site/"), lambda line: None)
    page.clock.install()
    page.goto("/ladders/ravens/")
    button(page, "Play ranked").click()
    expect(page.locator("#queue-banner")).to_be_visible()
    match_id = Player(site).post("queue/", ladder="ravens", clock="standard")["match"]
    page.clock.fast_forward(15_000)
    expect(link(page.get_by_role("dialog"), "Go to the table")).to_have_attribute(
        "href", f"/matches/{match_id}/"
    )
