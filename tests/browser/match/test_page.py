import re

import pytest
from playwright.sync_api import expect

from games.matches import store
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import (
    DEAL,
    FIRST_SEAT_TO_PLAY,
    WHOLE_TURN,
    assert_fits,
    button,
    choose_from_menu,
    expect_status,
    expect_version,
    link,
    play,
    run_down_the_clock,
    seat_two,
    state,
)
from tests.harness import prepared
from tests.harness.players import fresh_name

AWAY_AND_NOTING = """
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = { permission: "granted" };
    Object.assign(ServiceWorkerRegistration.prototype, {
        showNotification: async (title, { body }) => notified.push(body),
        getNotifications: async () => [],
    });
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_the_table_and_the_result_fit_the_screen(site, visit, viewport, scheme):
    address, astrid, bjorn = seat_two(site, clock={"move": 900, "reserve": 300}, ladder="ravens")
    page = visit(address, name=astrid.name, viewport=viewport, color_scheme=scheme)
    expect(page.locator(".seat-panel").first).to_contain_text(re.compile(r"1[2-5]:\d\d\+5:00"))
    assert_fits(page)
    assert_accessible(page)
    bjorn.post(f"{address[1:]}resign/")
    expect(page.get_by_role("dialog", name="You win!")).to_contain_text(f"{bjorn.name} resigned after")
    expect(page.locator(".rating-change")).to_have_text(["1520? +20", "1480? −20"])
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"result-{scheme}")


def test_resigning_asks_first_and_a_rematch_takes_a_click_each(site, visit):
    address, astrid, bjorn = seat_two(site)
    loser, winner = visit(address, name=astrid.name), visit(address, name=bjorn.name)
    expect_version(loser, 0)
    choose_from_menu(loser, "Resign")
    button(loser, "Go back").click()
    assert state(astrid, address)["status"] == "running"
    choose_from_menu(loser, "Resign")
    button(loser.get_by_role("dialog"), "Resign").click()
    expect(loser.locator(".podium li")).to_contain_text([bjorn.name, astrid.name])

    button(loser, "Rematch").click()
    button(winner, "Join the rematch").click()
    for page in (loser, winner):
        expect(page).to_have_url(f"/matches/{state(astrid, address)['rematch']}/")
        expect_status(page, "running")


def test_before_the_first_moves_a_match_is_aborted(site, visit):
    address, astrid, _ = seat_two(site, moved=False, ladder="ravens")
    page = visit(address, name=astrid.name)
    expect_version(page, 0)
    choose_from_menu(page, "Abort")
    button(page.get_by_role("dialog"), "Abort").click()
    result = page.get_by_role("dialog", name="The match was aborted")
    expect(result).to_contain_text(f"{astrid.name} aborted the match.")
    expect(result).to_contain_text("Next time, rated play with strangers is closed to you")
    screenshot(page, "aborted")


def strike_out(match_id):
    def edit(draft):
        draft.match.clocks[0].strikes = draft.match.clocks[0].timeouts = 2

    store.change(match_id, edit)
    run_down_the_clock(match_id, 0)


def test_whoever_loses_a_seat_by_strikes_is_told_then_and_on_coming_back(site, visit):
    names = [fresh_name() for _ in range(4)]
    position = {"hexes": {"D4": "forest 8"}, "players": [{}] * 4, "phase": "build"}
    match_id = site.call(prepared.make_match, "catan", names, position, clock="daily")
    page = visit(f"/matches/{match_id}/", name=names[0], viewport=PHONE)
    expect_version(page, 0)
    site.call(strike_out, match_id)
    told = page.get_by_role("dialog", name="A bot has taken your seat")
    expect(told).to_contain_text("Strikes: 3 in a row")
    page.reload()
    expect(told).to_be_visible()
    expect(page.locator(".seat-shield:visible")).to_have_count(1)
    screenshot(page, "seat-lost")


def test_an_abort_that_comes_too_late_is_refused_and_costs_nothing(site, visit):
    address, astrid, bjorn = seat_two(site, moved=False, ladder="ravens", clock="daily")
    play(astrid, address, "draw flight")
    page = visit(address, name=astrid.name, viewport=PHONE)
    expect_version(page, 1)
    choose_from_menu(page, "Abort")
    expect(page.get_by_role("dialog")).to_contain_text("aborting a rated match can earn a warning")
    screenshot(page, "abort-rated")
    play(bjorn, address, "draw flight")
    button(page.get_by_role("dialog"), "Abort").click()
    expect(page.locator(".toasts")).to_contain_text("can no longer be aborted")
    assert state(astrid, address)["status"] == "running"


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_running_out_of_time_leaves_a_strike_and_the_table_says_what_that_means(site, visit, viewport):
    address, astrid, _ = seat_two(site, FIRST_SEAT_TO_PLAY, clock="daily")
    page = visit(address, name=astrid.name, viewport=viewport)
    expect_version(page, 0)
    site.call(run_down_the_clock, address.split("/")[2], 0)
    rule = "Three in a row, or five in all, lose the match."
    expect(page.locator("#log")).to_contain_text(f"{astrid.name} ran out of time.")
    for place in ("#log", ".toasts"):
        expect(page.locator(place)).to_contain_text(rule)
    expect_version(page, 4)
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"strike-{viewport['width']}")
    button(page.locator(".seat-panel").first, "Strikes: 1 in a row, 1 in all.").click()
    expect(page.get_by_role("dialog")).to_contain_text(rule)


def test_a_block_takes_the_rematch_away_from_both(site, visit):
    address, astrid, bjorn = seat_two(site)
    bjorn.post(f"{address[1:]}resign/")
    page = visit(address, name=bjorn.name)
    expect(button(page, "Rematch")).to_be_visible()
    astrid.http.put(f"relations/block/{bjorn.name}/").raise_for_status()
    expect(button(page, "Rematch")).to_have_count(0)
    page.reload()
    expect(link(page, "Replay and review")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)


def test_a_turn_calls_by_title_notification_and_sound_until_muted(site, visit):
    address, astrid, bjorn = seat_two(site, FIRST_SEAT_TO_PLAY)
    page = visit("/healthz", name=bjorn.name)
    page.add_init_script(AWAY_AND_NOTING)
    page.goto(address)
    expect_version(page, 0)
    page.click("#prompt")
    assert "Your turn" not in page.title()
    play(astrid, address, *WHOLE_TURN)
    expect(page).to_have_title(re.compile("Your turn"))
    expect_version(page, 4)
    page.wait_for_function("() => notified.length")
    assert page.evaluate("notified") == ["It is your turn."]
    assert page.evaluate("notes") > 0

    button(page, "Sound").click()
    page.reload()
    expect_version(page, 4)
    page.click("#prompt")
    play(bjorn, address, *WHOLE_TURN)
    play(astrid, address, *WHOLE_TURN)
    expect_version(page, 12)
    page.wait_for_function("() => notified.length")
    assert page.evaluate("[notified.length, notes]") == [1, 0]


def test_hint_help_and_commitment(site, visit):
    name = fresh_name()
    match_id = site.call(prepared.make_match, "ravens", [name, "bot:easy"], FIRST_SEAT_TO_PLAY)
    page = visit(f"/matches/{match_id}/", name=name)
    expect_version(page, 0)
    button(page, "Hint").click()
    expect(page.locator(".toasts")).to_contain_text("Hint: ")
    button(page, "How to play").click()
    expect(link(page, "The full rules")).to_have_attribute("href", "/rules/ravens/")
    page.keyboard.press("Escape")
    choose_from_menu(page, "Fair chance")
    commitment = page.request.get(f"/api/v1/matches/{match_id}/").json()["commitment"]
    expect(page.get_by_role("dialog")).to_contain_text(commitment)


def test_a_spectator_follows_with_nothing_to_press(site, visit):
    address, astrid, _ = seat_two(site)
    page = visit(address)
    expect(page.get_by_text("Watching")).to_be_visible()
    play(astrid, address, "draw flight")
    expect_version(page, 1)
    page.click("summary[aria-label=Menu]")
    expect(page.locator("[data-tool=resign]:visible, [data-tool=hint]:visible")).to_have_count(0)


def test_the_next_game_is_one_where_it_is_my_turn(site, visit):
    address, astrid, bjorn = seat_two(site, clock="daily")
    site.call(prepared.make_match, "ravens", [bjorn.name, astrid.name], FIRST_SEAT_TO_PLAY, clock="daily")
    waiting = site.call(prepared.make_match, "ravens", [astrid.name, bjorn.name], DEAL, clock="daily")
    page = visit(address, name=astrid.name)
    link(page, "Next game").click()
    expect(page).to_have_url(f"/matches/{waiting}/")


def test_the_log_follows_its_end(site, visit):
    address, astrid, bjorn = seat_two(site)
    for player in (astrid, bjorn):
        play(player, address, *["draw flight"] * 5)
    page = visit(address, viewport={"width": 1366, "height": 300})
    expect_version(page, 10)
    page.wait_for_function(
        "() => log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2"
    )


def test_moves_that_arrive_together_are_shown_one_by_one(site, visit):
    address, astrid, bjorn = seat_two(site, FIRST_SEAT_TO_PLAY)
    page = visit(address, name=bjorn.name, reduced_motion="no-preference")
    expect_version(page, 0)
    page.evaluate("""() => {
        window.drawn = [];
        const table = document.getElementById("match");
        new MutationObserver(() => drawn.push(table.dataset.version)).observe(table, { attributes: true });
    }""")
    play(astrid, address, "fly forest", *WHOLE_TURN)
    expect_version(page, 5)
    assert page.evaluate("drawn") == ["1", "2", "3", "4", "5"]
