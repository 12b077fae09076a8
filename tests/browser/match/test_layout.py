"""The shell keeps off the board, and shows the log and the chat together where they fit."""

import re

from playwright.sync_api import expect

from tests.browser.catan import player as catan
from tests.browser.catan.positions import midgame
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, screenshot
from tests.browser.shell import seat_two

UNREAD = re.compile(r"\bunread\b")


def test_skip_ahead_and_reconnecting_neither_cover_the_board_nor_move_it(site, visit):
    match, names = catan.prepare(site, midgame())
    page = catan.sit(visit, match, names[0]).page
    show = "(shown) => ['skip', 'reconnecting'].forEach((id) => document.getElementById(id).hidden = !shown)"
    fixed = [page.locator(selector) for selector in ("#board", "#seats", ".toolbar summary")]
    for viewport in (SMALL_PHONE, PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        page.evaluate(show, False)
        screenshot(page, f"shell-{viewport['width']}")
        before = [part.bounding_box() for part in fixed]
        page.evaluate(show, True)
        screenshot(page, f"shell-notices-{viewport['width']}")
        assert [part.bounding_box() for part in fixed] == before
        board = before[0]
        for notice in ("#skip", "#reconnecting"):
            box = page.locator(notice).bounding_box()
            assert box["y"] + box["height"] <= board["y"] or box["x"] >= board["x"] + board["width"]

    # Four seats leave the least room for the log and the chat.
    expect(page.locator("#log")).to_be_in_viewport(ratio=1)
    expect(page.locator("#chat-text")).to_be_in_viewport(ratio=1)


def test_the_chat_is_unread_only_while_it_is_out_of_sight(site, visit):
    address, astrid, bjorn = seat_two(site)
    page = visit(address, name=astrid.name)
    expect(page.locator(".rv-board")).to_be_visible()
    marks = page.locator(".unread")

    def say(text):
        bjorn.post(f"{address[1:]}chat/", text=text)
        expect(page.locator("#chat")).to_contain_text(text)

    say("Good evening")
    expect(page.locator("#log")).to_be_visible()
    expect(page.locator("#chat")).to_be_visible()
    expect(marks).to_have_count(0)
    assert_accessible(page)
    screenshot(page, "log-and-chat")

    page.set_viewport_size(PHONE)
    expect(page.locator("#chat-panel")).to_have_attribute("hidden", "")
    say("Still there?")
    expect(page.locator("#drawer-button")).to_have_class(UNREAD)
    page.set_viewport_size(DESKTOP)
    expect(marks).to_have_count(0)
