"""A move that has no answer yet survives a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell import (
    SocketProxy,
    button,
    draw_card,
    expect_version,
    play,
    run_down_the_clock,
    seat_two,
    state,
)
from tests.harness import prepared

SAVED = "Object.keys(localStorage).filter((key) => key.startsWith('longhouse.unanswered.')).length"
TOO_LATE = "Your last move was not played"


@pytest.fixture
def wired(site, visit):
    address, astrid, bjorn = seat_two(site, clock="standard")
    page = visit("/healthz", name=astrid.name)
    line = SocketProxy(page)
    page.goto(address)
    expect_version(page, 0)
    return page, line, address, astrid, bjorn


def cut_off(page, line):
    line.cut()
    expect(page.locator("#reconnecting")).to_be_visible()


def come_back(page, line, address):
    page.goto("/healthz")
    line.restore()
    page.goto(address)


def expect_nothing_saved(page):
    page.wait_for_function(f"() => {SAVED} === 0")


def test_moves_made_while_cut_off_are_sent_after_a_reload(wired):
    page, line, address, astrid, bjorn = wired
    cut_off(page, line)
    for _ in range(3):
        draw_card(page)
    play(bjorn, address, "draw loki")
    come_back(page, line, address)
    expect_version(page, 4)
    expect_nothing_saved(page)
    assert len(state(astrid, address)["view"]["you"]["hand"]) == 3
    expect(page.locator(".toasts .error")).to_have_count(0)


def test_a_move_whose_answer_was_lost_is_not_played_again_and_the_next_one_follows(wired):
    page, line, address, astrid, _ = wired
    line.lose_received = {"ack", "state"}
    draw_card(page)
    draw_card(page)
    line.wait_until(lambda: state(astrid, address)["version"] == 1)
    come_back(page, line, address)
    expect_version(page, 2)
    expect_nothing_saved(page)
    assert state(astrid, address)["version"] == 2
    expect(page.locator(".toasts .error")).to_have_count(0)


def test_a_lost_move_is_not_taken_for_another_that_its_player_made_elsewhere(wired):
    page, line, address, astrid, _ = wired
    line.lose_sent = {"move"}
    draw_card(page)
    draw_card(page)
    line.wait_until(lambda: any(frame["type"] == "move" for frame in line.sent))
    play(astrid, address, "draw loki")
    come_back(page, line, address)
    expect(page.locator(".toasts")).to_contain_text(TOO_LATE)
    expect_nothing_saved(page)
    assert state(astrid, address)["version"] == 1


@pytest.mark.parametrize("sent", [False, True])
def test_a_move_that_comes_too_late_says_so(site, wired, sent):
    page, line, address, astrid, _ = wired
    if sent:
        line.lose_sent = {"move"}
    else:
        cut_off(page, line)
    draw_card(page)
    page.goto("/healthz")
    site.call(run_down_the_clock, address.split("/")[2], 0)
    line.wait_until(lambda: state(astrid, address)["version"] > 0)
    come_back(page, line, address)
    expect(page.locator(".toasts")).to_contain_text(TOO_LATE)
    expect_nothing_saved(page)


def test_two_tabs_play_the_saved_moves_once(wired):
    page, line, address, astrid, _ = wired
    cut_off(page, line)
    draw_card(page)
    second = page.context.new_page()
    second.goto(address)
    expect_version(second, 1)
    line.restore()
    line.wait_until(lambda: any(frame["type"] == "move" for frame in line.sent))
    button(page, "4 flight cards").wait_for()
    draw_card(page)
    expect_version(second, 2)
    expect_nothing_saved(page)
    assert state(astrid, address)["version"] == 2
    expect(page.locator(".toasts .error")).to_have_count(0)


def test_a_move_is_never_sent_for_another_user(site, wired):
    page, line, address, astrid, bjorn = wired

    def log_in(player):
        key = site.call(prepared.session_key, player.name)
        page.context.add_cookies([{"name": "sessionid", "value": key, "url": site.url}])

    cut_off(page, line)
    draw_card(page)
    log_in(bjorn)
    line.restore()
    expect(page.locator(".toasts")).to_contain_text("no longer logged in as its player")
    page.reload()
    expect_version(page, 0)
    assert [frame for frame in line.sent if frame["type"] == "move"] == []

    log_in(astrid)
    page.reload()
    expect_version(page, 1)
    assert len(state(astrid, address)["view"]["you"]["hand"]) == 1
