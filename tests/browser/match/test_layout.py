"""The shell keeps off the board, and shows the log and the chat together where they fit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.catan import player as catan
from tests.browser.catan.positions import hand, midgame, six_seats
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, screenshot
from tests.browser.shell import seat_two
from tests.harness.players import Player

UNREAD = re.compile(r"\bunread\b")
SEAT_FAULTS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const panel of document.querySelectorAll(".seat-panel")) {
    const room = panel.getBoundingClientRect(), name = panel.querySelector(".seat-name");
    const outside = room.right > innerWidth || room.bottom > innerHeight;
    if (outside) faults.push(`${name.textContent} is out of sight`);
    if (name.clientWidth < Math.min(name.scrollWidth, 40)) faults.push(`${name.textContent} can't be read`);
    for (const part of panel.querySelectorAll(".ct-standing b, .ct-badge, .seat-time")) {
      const { width, right, bottom } = part.getBoundingClientRect();
      const sticksOut = width && (right > room.right || bottom > room.bottom);
      if (sticksOut) faults.push(`${part.textContent} sticks out`);
    }
  }
  return faults;
}"""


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


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_the_seat_panels_fit_every_screen_and_leave_room_for_the_log_and_the_chat(site, visit, seats):
    full = [{"knights": 2, "cards": ["point"], **hand(wood=3, brick=3, wool=3, grain=3)}, hand(ore=12)]
    options = {"catastrophes": True, "layout": "scattered", "friendly_robber": True, "dice": "deck"}
    position = (
        six_seats(*full, options=options) if seats == 6 else midgame(*full, seats=seats, options=options)
    )
    match, names = catan.prepare(site, position, clock="standard")
    page = catan.sit(visit, match, names[0], locale="de-DE").page
    for viewport in (SMALL_PHONE, PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        screenshot(page, f"seats-{seats}-{viewport['width']}")
        assert page.evaluate(SEAT_FAULTS) == [], viewport
    expect(page.locator("#log")).to_be_in_viewport(ratio=1)
    expect(page.locator("#chat-text")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


@pytest.mark.parametrize("seats", [4, 6])
def test_on_a_phone_in_landscape_many_seats_fit_and_the_chat_is_a_drawer(site, visit, seats):
    match, names = catan.prepare(site, six_seats() if seats == 6 else midgame(), clock="standard")
    page = catan.sit(visit, match, names[0]).page
    for width, height in ((844, 390), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"landscape-{seats}-{width}")
        assert page.evaluate(SEAT_FAULTS) == [], width
        assert page.locator(".ct-frame").bounding_box()["width"] > 200
    Player(site, names[1]).post(f"matches/{match}/chat/", text="Wool, anyone?")
    expect(page.locator("#drawer-button")).to_have_class(UNREAD)
    page.click("#drawer-button")
    expect(page.locator(".chat-lines > li")).to_be_in_viewport()
    expect(page.locator("#chat-text")).to_be_in_viewport(ratio=1)
    screenshot(page, f"landscape-{seats}-chat")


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
