"""A reload, a second tab or a dropped connection loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell import SocketProxy, draw_card, expect_version, play, seat_two, state


@pytest.fixture
def wired(site, visit):
    address, astrid, bjorn = seat_two(site)
    page = visit("/healthz", name=astrid.name)
    line = SocketProxy(page)
    page.goto(address)
    expect_version(page, 0)
    return page, line, address, astrid, bjorn


def test_a_second_tab_follows_and_a_reload_keeps_the_log(site, visit):
    address, astrid, bjorn = seat_two(site)
    first = visit(address, name=astrid.name)
    second = first.context.new_page()
    second.goto(address)
    draw_card(first)
    expect_version(second, 1)
    draw_card(second)
    expect_version(first, 2)
    play(bjorn, address, "draw flight")
    expect_version(first, 3)
    before = first.locator("#log li").all_inner_texts()

    first.reload()
    expect_version(first, 3)
    assert len(before) == 3
    assert first.locator("#log li").all_inner_texts() == before
    expect(second.locator("#spoken")).to_contain_text(before[-1])


def test_a_move_made_while_cut_off_is_sent_afterwards(wired):
    page, line, address, astrid, bjorn = wired
    line.cut()
    expect(page.locator("#reconnecting")).to_be_visible()
    draw_card(page)
    play(bjorn, address, "draw flight", "draw loki")
    line.restore()
    expect_version(page, 3)
    expect(page.locator("#reconnecting")).to_be_hidden()
    expect(page.locator("#log li")).to_have_count(3)
    assert state(astrid, address)["version"] == 3


def test_a_move_that_was_lost_on_the_way_is_sent_again(wired):
    page, line, *_ = wired
    line.lose_sent = {"move"}
    draw_card(page)
    line.wait_until(lambda: any(frame["type"] == "move" for frame in line.sent))
    line.cut()
    line.restore()
    expect_version(page, 1)
    first, *again = [frame for frame in line.sent if frame["type"] == "move"]
    assert again[0] == first


def test_a_move_whose_answer_was_lost_is_played_once(wired):
    page, line, address, astrid, _ = wired
    line.lose_received = {"ack", "state"}
    draw_card(page)
    line.wait_until(lambda: state(astrid, address)["version"] == 1)
    line.cut()
    line.restore()
    line.wait_until(lambda: [frame["type"] for frame in line.sent].count("move") == 2)
    expect_version(page, 1)
    draw_card(page)
    expect_version(page, 2)
    assert state(astrid, address)["version"] == 2
    expect(page.locator(".toasts .error")).to_have_count(0)


def test_a_gap_in_the_updates_is_filled(wired):
    page, line, address, _, bjorn = wired
    line.lose_received = {"state"}
    play(bjorn, address, "draw flight")
    line.wait_until(lambda: line.lost)
    line.restore()
    play(bjorn, address, "draw loki")
    expect_version(page, 2)
    expect(page.locator("#log li")).to_have_count(2)


def test_the_first_move_carries_a_salt(site, visit):
    address, astrid, bjorn = seat_two(site, moved=False)
    page = visit(address, name=astrid.name)
    draw_card(page)
    expect_version(page, 1)
    play(bjorn, address, "draw flight")
    bjorn.post(f"{address[1:]}resign/")
    (salt,) = astrid.get(f"{address[1:]}record/")["fairness"]["salts"]
    assert (salt["move"], salt["seat"], len(bytes.fromhex(salt["salt"]))) == (1, 0, 16)


RECORDED_SOCKET = """async () => {
  const { Socket } = await import("/static/frontend/js/socket.js");
  window.seen = [];
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() { window.line = this; }
    send(text) { seen.push(JSON.parse(text).type); }
    close() { seen.push("close"); }
  };
  new Socket("/ws/site/", { frame() {} });
}"""


def test_only_a_silent_line_is_pinged_and_a_dead_one_is_given_up(visit):
    page = visit("/healthz")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate(RECORDED_SOCKET)

    def after_ten_seconds():
        page.clock.run_for(10_000)
        return page.evaluate("seen.splice(0)")

    for _ in range(4):
        page.evaluate("""line.onmessage({data: '{"type": "state"}'})""")
        assert after_ten_seconds() == []
    assert after_ten_seconds() == ["ping"]
    assert after_ten_seconds() == ["close"]
