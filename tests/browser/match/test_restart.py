"""What a page shows and asks for while its site is coming back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, screenshot
from tests.browser.shell import SocketProxy, assert_fits, draw_card, expect_version, seat_two

CLOCK = {"move": 600, "reserve": 0}


def test_a_page_says_why_it_waits_and_stops_its_clocks_with_the_sites(site, visit):
    address, astrid, _ = seat_two(site, clock=CLOCK)
    page = visit("/healthz", name=astrid.name, viewport=PHONE)
    line, notice = SocketProxy(page), page.locator("#reconnecting")
    page.clock.install()
    page.goto(address)
    expect_version(page, 0)

    def clocks_move():
        page.clock.run_for(300)
        before = page.locator(".seat-clock").all_inner_texts()
        page.clock.run_for(2000)
        return page.locator(".seat-clock").all_inner_texts() != before

    assert clocks_move()
    for frame, text in [
        ({"type": "status", "site": "down", "refresh_within": 0}, "Reconnecting"),
        ({"type": "wait", "waiting": 900}, "The site is busy"),
        ({"type": "status", "site": "recovering", "refresh_within": 0}, "You can play"),
    ]:
        line.tell_page(**frame)
        expect(notice.locator("span:visible")).to_contain_text([text])
        assert not clocks_move()
        assert_fits(page)
        screenshot(page, f"restart-{frame.get('site', 'wait')}")
    draw_card(page)
    expect_version(page, 1)
    assert not clocks_move()
    line.tell_page(type="status", site="up", refresh_within=0)
    expect(notice).to_be_hidden()
    assert clocks_move()


def test_a_page_gets_back_the_time_that_it_counted_while_the_site_was_silent(site, visit):
    address, astrid, _ = seat_two(site, clock=CLOCK)
    page = visit("/healthz", name=astrid.name)
    line, clock = SocketProxy(page), page.locator(".seat-clock").first
    page.clock.install()
    page.goto(address)
    expect_version(page, 0)
    line.tell_page(type="status", site="recovering", refresh_within=0, elapsed=330)
    expect(clock).to_contain_text(re.compile(r"^\s*4:"))
    line.tell_page(type="status", site="up", refresh_within=0, elapsed=90)
    expect(clock).to_contain_text(re.compile(r"^\s*8:"))


def test_a_reserve_that_is_not_in_use_stands_still(visit):
    shown = visit("/replay/").evaluate(
        """async () => {
            const { duration, readClock } = await import("/static/frontend/js/match/clocks.js");
            const clock = { running: true, allowance: 29.7, reserve: 120, remaining: 149.7 };
            return Array.from({ length: 2000 }, (_, n) => duration(readClock(clock, n / 77).reserve));
        }"""
    )
    assert set(shown) == {"2:00"}


def test_a_page_that_reconnects_to_a_busy_site_catches_up_later(site, visit):
    address, astrid, _ = seat_two(site)
    page = visit("/healthz", name=astrid.name)
    line, sockets, asked = SocketProxy(page), [], []
    page.route_web_socket("**/ws/site/", lambda route: sockets.append(route))
    page.on("request", lambda request: "/inbox/" in request.url and asked.append(request.url))
    page.add_init_script("Math.random = () => 0.5")
    page.clock.install()
    page.goto(address)
    expect_version(page, 0)
    ready = '{"type": "ready", "refresh_within": 3600}'
    with page.expect_request("**/inbox/**"):  # A new page has nothing to show yet, so it does not wait.
        sockets[0].send(ready)
    sockets[0].send(ready)
    draw_card(page)
    expect_version(page, 1)
    line.tell_page(type="status", site="recovering", refresh_within=0)
    expect(page.locator("#reconnecting")).to_be_visible()
    sockets[0].send('{"type": "ready", "refresh_within": 3}')
    draw_card(page)
    expect_version(page, 2)
    page.clock.run_for(5000)  # The request falls due, and is put off while the site recovers.
    assert len(asked) == 1
    with page.expect_request("**/inbox/**"):
        line.tell_page(type="status", site="up", refresh_within=0)


@pytest.mark.parametrize(("status", "text"), [("recovering", "You can play"), ("down", "Reconnecting")])
def test_a_page_keeps_its_socket_for_longer_while_the_site_is_in_trouble(site, visit, status, text):
    address, astrid, _ = seat_two(site)
    page = visit("/healthz", name=astrid.name)
    line, notice = SocketProxy(page), page.locator("#reconnecting span:visible")
    page.clock.install()
    page.goto(address)
    expect_version(page, 0)
    line.lose_sent = {"move"}
    draw_card(page)
    line.wait_until(lambda: any(frame["type"] == "move" for frame in line.sent))
    line.tell_page(type="status", site=status, refresh_within=0)
    expect(notice).to_contain_text(text)
    line.restore()
    for _ in range(4):
        page.clock.run_for(3000)
    assert [frame["type"] for frame in line.sent].count("move") == 1
    expect(notice).to_contain_text(text)
    line.tell_page(type="status", site="up", refresh_within=0)
    expect_version(page, 1)


@pytest.mark.parametrize(("status", "snapshots"), [("up", 1), ("recovering", 0)])
def test_a_late_update_costs_a_snapshot_only_on_a_site_that_is_well(site, visit, status, snapshots):
    address, astrid, _ = seat_two(site)
    page = visit("/healthz", name=astrid.name)
    line = SocketProxy(page)
    page.clock.install()
    page.goto(address)
    expect_version(page, 0)
    line.tell_page(type="status", site=status, refresh_within=0)
    line.lose_received = {"state", "ack"}
    draw_card(page)
    line.wait_until(lambda: len(line.lost) >= 2)
    line.tell_page(type="ack", id=1, version=1)
    line.tell_page(type="wait", waiting=1)
    expect(page.locator("#reconnecting span:visible")).to_contain_text("The site is busy")
    page.clock.run_for(1500)
    page.evaluate("dispatchEvent(new Event('online'))")  # Its ping follows any request for a snapshot.
    line.wait_until(lambda: line.sent[-1]["type"] == "ping")
    assert [frame["type"] for frame in line.sent].count("sync") == snapshots
