"""Helpers for any page: signing up, accessibility checks and screenshots."""

import os
from pathlib import Path

import pytest

from tests.harness.prepared import PASSWORD
from tests.harness.processes import ROOT

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 560}
TOUCH = {"has_touch": True, "is_mobile": True}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
AT_REST = """() => document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity)"""
# The click guard measures from the time of a press. Dating each press a minute later makes every click an
# unhurried one, so tests can click at full speed. The second half of a `dblclick()` is still cancelled.
UNHURRIED_CLICKS = """addEventListener("pointerdown", (event) =>
  Object.defineProperty(event, "timeStamp", {value: event.timeStamp + 60_000}), true)"""


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.fill("[name=username]", name)
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    with page.expect_navigation():
        page.press("[name=password2]", "Enter")


def assert_accessible(page):
    """axe-core finds no serious or critical fault, once colours and shapes have stopped changing."""
    if not AXE.exists():
        pytest.skip("Left out, because not installed: axe-core (npm ci).")
    page.evaluate(AXE.read_text())
    page.wait_for_function(AT_REST)
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert not serious, [
        (f["id"], [(n["html"], n["failureSummary"]) for n in f["nodes"][:3]]) for f in serious
    ]


def screenshot(page, name):
    """Saved only if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def check_page(page, name):
    """Assert that the page is accessible and fits a phone's width, and take a screenshot at both sizes."""
    page.wait_for_load_state()
    assert_accessible(page)
    screenshot(page, f"{name}-desktop")
    page.set_viewport_size(PHONE)
    screenshot(page, f"{name}-phone")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size(DESKTOP)
