"""Standing orders, settings, pauses, and taking a seat back."""

from playwright.sync_api import expect

from games.matches import site_time, store
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import PHONE, assert_accessible, screenshot
from tests.browser.shell import (
    FIRST_SEAT_TO_PLAY,
    assert_fits,
    button,
    choose_from_menu,
    expect_version,
    play,
    seat_two,
    state,
)
from tests.harness import prepared
from tests.harness.players import Player


def miss_a_third_turn(match_id, seat):
    def edit(draft):
        clock = draft.match.clocks[seat]
        clock.strikes = clock.timeouts = 2
        draft.match.deadline = clock.free_until = clock.deadline = site_time.now()

    store.change(match_id, edit)


def assert_toasts_leave_the_table_free(page):
    toast, seats = (page.locator(part).first.bounding_box() for part in (".toasts .message", "#seats"))
    assert toast["y"] + toast["height"] <= seats["y"] + 1


def test_a_house_bot_never_has_the_name_of_a_person_at_its_table(site, visit):
    players = ["bot:hard", "bot:hard", "FREYA", "bragi"]
    match = site.call(prepared.make_match, "catan", players, midgame(turn=2))
    names = visit(f"/matches/{match}/").locator(".seat-name")
    expect(names).to_have_text(["Skadi", "Fenrir", "FREYA", "bragi"])


def test_the_browser_declines_what_it_cannot_pay_even_after_the_page_is_closed(site, visit):
    match, names = prepare(site, midgame(hand(wood=2)), clock="daily")
    address, astrid, bjorn = f"/matches/{match}/", Player(site, names[0]), Player(site, names[1])
    page = sit(visit, match, names[1], viewport=PHONE).page
    choose_from_menu(page, "Settings")
    expect(page.get_by_label("Decline offers that I can't pay")).to_be_checked()
    with page.expect_response(lambda reply: "roll" in (reply.request.post_data or "")):
        page.get_by_label("Roll for me").check()
    page.get_by_label("Fast").check()
    screenshot(page, "table-settings")
    assert_accessible(page)
    assert state(bjorn, address)["orders"] == ["decline_unaffordable", "roll"]
    page.goto("/")

    watcher = sit(visit, match, names[0])
    play(astrid, address, "offer wood for ore")
    expect_version(watcher.page, 2)
    assert state(astrid, address)["to_act"] == [0, 2, 3]  # Those two have never opened a browser.

    players = [names[1], "bot:easy", "bot:easy", "bot:easy"]
    second = site.call(prepared.make_match, "catan", players, midgame(phase="roll"))
    page.goto(f"/matches/{second}/")
    expect(page.locator("#match")).not_to_have_attribute("data-version", "0")
    expect(page.locator("#log")).to_contain_text("rolls")
    choose_from_menu(page, "Settings")
    expect(page.get_by_label("Fast")).to_be_checked()


def test_two_players_agree_to_pause_and_one_resumes(site, visit):
    address, astrid, bjorn = seat_two(site, FIRST_SEAT_TO_PLAY, clock="standard")
    first, second = visit(address, name=astrid.name), visit(address, name=bjorn.name, viewport=PHONE)
    for page in (first, second):
        expect_version(page, 0)
    choose_from_menu(first, "Ask for a pause")
    expect(first.locator("#table-bar")).to_contain_text(f"Waiting for {bjorn.name}")
    expect(second.locator("#table-bar")).to_contain_text(f"{astrid.name} would like a pause.")
    screenshot(second, "pause-asked")
    assert_fits(second)
    button(second, "Play on").click()
    expect(first.locator("#table-bar")).to_be_empty()

    choose_from_menu(first, "Ask for a pause")
    button(second.locator("#table-bar"), "Pause").click()
    for page in (first, second):
        expect(page.locator("#prompt")).to_have_text("The match is paused")
    first.reload()
    expect(first.locator("#prompt")).to_have_text("The match is paused")
    expect(first.locator(".seat-clock.running")).to_have_count(0)
    screenshot(first, "paused")
    assert_accessible(first)

    button(second, "Resume").click()
    expect(first.locator("#prompt")).not_to_have_text("The match is paused")
    first.click("#board [data-do=end]")
    expect(first.locator("#board [data-do=pile]").first).to_be_visible()
    expect(first.locator(".seat-clock.running")).to_have_count(1)


def test_a_player_takes_the_seat_back_from_the_bot(site, visit):
    match, names = prepare(site, midgame(), clock="standard")
    player, other = (sit(visit, match, name, viewport=PHONE) for name in names[:2])
    site.call(miss_a_third_turn, match, 0)
    expect(player.page.get_by_role("dialog")).to_contain_text("A bot has taken your seat")
    expect_version(other.page, 1)
    screenshot(player.page, "seat-lost")
    player.page.keyboard.press("Escape")
    button(player.page.locator("#table-bar"), "Take my seat back").click()
    expect(player.page.locator(".seat-panel.own")).to_contain_text(names[0])
    expect(player.page.locator("#table-bar")).to_be_empty()
    player.expect_hand()
    expect(other.log).to_contain_text(f"{names[0]} took the seat back after move 1.")
    expect(other.page.locator(".toasts .message", has_text=names[0]).last).to_be_visible()
    assert_toasts_leave_the_table_free(other.page)
    other.page.reload()
    expect(other.log).to_contain_text("and a bot took the seat after move 0.")
