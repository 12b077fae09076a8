"""Real mouse and touch input whose times the test chooses, so that the machine's speed does not matter."""

import time

from tests.browser.pages import DESKTOP, PHONE

DEVICES = {
    "click": {"viewport": DESKTOP, "real_timing": True},
    "tap": {"viewport": PHONE, "real_timing": True, "has_touch": True},
}
"""The keywords for `visit` that suit each gesture."""


class Pointer:
    """`at` is in seconds after `start`. That is an hour ahead, when no control counts as new any more."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.start = time.time() + 3600

    def click(self, point, *, at=0, count=1):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": count, "timestamp": self.start + at}
            self.session.send("Input.dispatchMouseEvent", {**event, **point})

    def tap(self, point, *, at=0, count=1):
        """The browser counts taps itself, so `count` is not used."""
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": self.start + at}
            self.session.send("Input.dispatchTouchEvent", event)


def centre(locator):
    locator.hover()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
