"""Matches for the trading tests, in which the other seats move behind the scenes."""

from playwright.sync_api import expect

from games.matches import store
from tests.browser.catan.positions import midgame


def play(site, match, *lines):
    """Plays lines like "1 decline" for seats that have no browser."""
    for line in lines:
        site.call(play_line, match, line)


def play_line(match_id, line):
    seat, move = line.split(" ", 1)
    store.change(match_id, lambda draft: draft.play(int(seat), draft.match.rules.read_move(move)))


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
