"""Double clicks and taps against the real server, on controls that give way to one that sends a move."""

import pytest

from tests.browser.catan import player as catan
from tests.browser.catan.positions import hand, midgame
from tests.browser.catan.trading.offers import expect_panel
from tests.browser.pointer import DEVICES, Pointer, centre
from tests.browser.ravens import player as ravens
from tests.browser.shell import ROW, expect_version

pytestmark = pytest.mark.parametrize("gesture", DEVICES)

RECORD_MOVES = """() => {
  const [send, moves] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "move") moves.push(JSON.parse(text).move);
    send.call(this, text);
  };
  const frame = () => new Promise(requestAnimationFrame);
  window.movesSent = () => frame().then(frame).then(() => moves.splice(0));
}"""


class Presses:
    def __init__(self, page, gesture):
        self.page, self.pointer = page, Pointer(page)
        self._press = getattr(self.pointer, gesture)
        page.evaluate(RECORD_MOVES)

    def once(self, control):
        self.pointer.start += 10
        point = centre(control)
        self._press(point)
        return point

    def double(self, control, version):
        """The moves sent by a press that is repeated at once, and again when `version` has been drawn."""
        point = self.once(control)
        self._press(point, at=0.15, count=2)
        expect_version(self.page, version)
        self._press(point, at=0.3, count=2)
        return self.page.evaluate("movesSent()")


def test_catan_counter_and_offer(site, visit, gesture):
    match, names = catan.prepare(site, midgame(hand(wood=2), *[hand(wood=1, ore=2)] * 3))
    offerer = catan.sit(visit, match, names[0], **DEVICES[gesture])
    presses = Presses(offerer.page, gesture)
    presses.once(offerer.in_hand("wood"))
    presses.once(offerer.panel.locator('[data-key="get ore"]'))
    assert presses.double(offerer.panel.locator('[data-key="offer"]'), 1) == ["offer wood for ore"]

    asked = catan.sit(visit, match, names[1], **DEVICES[gesture])
    expect_panel(asked, "asked")
    assert Presses(asked.page, gesture).double(asked.panel.get_by_role("button", name="Counter"), 1) == []
    expect_panel(asked, "counter")


def test_ravens_cancel_loop_end_turn_and_quick_draw(site, visit, gesture):
    position = {"row": ROW, "players": [{"hand": ["forest", "extra/loop"]}, {"raven": "S1"}]}
    player = ravens.sit(site, visit, position, **DEVICES[gesture])
    presses, confirm = Presses(player.page, gesture), player.page.locator('[data-do="confirm"]')

    presses.once(player.card("extra/loop"))
    assert presses.double(player.button("Cancel"), 0) == []

    presses.once(player.card("extra/loop"))
    presses.once(player.page.locator('.rv-action[data-key="loop"]'))
    assert presses.double(confirm, 1) == ["loop"]
    presses.once(player.page.locator('.rv-target[data-key^="lay"]').first)
    assert [move.split()[0] for move in presses.double(confirm, 2)] == ["lay"]

    assert presses.double(player.button("End turn"), 3) == ["end"]
    assert presses.double(player.button("3 flight cards"), 6) == ["draw flight"] * 3
