"""Helpers for the trading tests, in which only one seat needs a browser."""

from functools import cache

from playwright.sync_api import expect

from tests.browser.catan.positions import midgame
from tests.harness.players import Player


def mover(site, match, names):
    """A function that plays lines like "1 decline" through the API."""
    client = cache(lambda seat: Player(site, names[int(seat)]))

    def play(*lines):
        for line in lines:
            seat, move = line.split(" ", 1)
            version = client(seat).get(f"matches/{match}/")["version"]
            client(seat).post(f"matches/{match}/moves/", move=move, version=version)

    return play


def classic(*players, **keys):
    return midgame(*players, options={"catastrophes": False}, **keys)


def expect_panel(player, key):
    expect(player.panel).to_have_attribute("data-key", key)
    expect(player.board).to_have_attribute("aria-busy", "false")


def expect_draft(player, side, *names):
    picked = player.panel.locator(f'.ct-picked[data-key^="{side} "]')
    expect(picked).to_have_count(len(names))
    for name in names:
        expect(picked.and_(player.page.locator(f'[data-key="{side} {name}"]'))).to_be_visible()
