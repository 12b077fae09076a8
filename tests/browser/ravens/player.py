"""Plays Odin's Ravens as a person does: by looking at the board and clicking."""

import time

from playwright.sync_api import expect

from tests.harness import prepared
from tests.harness.players import fresh_name

OFFERED = ':not([aria-disabled="true"])'
SETTLED = ".rv-board:not([data-waiting])"
# What to click next, best first. Each entry is one step, so a Loki action is several.
CHOICES = [
    f'.rv-tray [data-do="confirm"]{OFFERED}',
    f".rv-action{OFFERED}",
    f".rv-target:is(.north, .south, .slot){OFFERED}",
    f'.rv-target.card[aria-pressed="false"]{OFFERED}',
    '[data-phase="deal"] [data-do="mixed"]',
    '[data-do="flights"]',
    ".rv-target.landing",
    '.rv-held.playable[data-card*="/"]',
    ".rv-held.playable",
    f'[data-do="end"]{OFFERED}',
]
STALL_SECONDS = 90
MAX_CLICKS = 1500


class RavensPlayer:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.tray = page.locator(".rv-tray")
        self.hand = page.locator(".rv-near .rv-held[data-card]")

    def card(self, name):
        return self.page.locator(f'.rv-near .rv-held[data-card="{name}"]').last

    def target(self, key):
        return self.page.locator(f'.rv-target[data-key="{key}"]')

    def button(self, name):
        return self.page.locator(".rv-board").get_by_role("button", name=name, exact=True)

    def raven(self, seat):
        return self.page.locator(f'.rv-raven[data-seat="{seat}"]:not(.ghost)')

    def choose(self, card, action, *targets):
        """Select a Loki card and compose its action, without confirming it."""
        self.card(card).click()
        self.page.locator(f'.rv-action[data-key="{action}"]').click()
        for key in targets:
            self.target(key).click()

    def expect_version(self, version):
        expect(self.page.locator(SETTLED)).to_have_attribute("data-version", str(version))

    def expect_outcome(self, *figures):
        """My spaces and flights to go, then the other raven's, as the tray previews them."""
        expect(self.tray.locator("tr[data-seat] td")).to_have_text(list(figures))

    def fetch_match(self):
        """The match as the server holds it, to check the page against."""
        match_id = self.page.url.split("/")[-2]
        return self.page.request.get(f"/api/v1/matches/{match_id}/").json()

    def is_finished(self):
        return self.page.locator("dialog.result").is_visible()

    def step(self):
        """Make one click if the board asks for any, and say whether it did."""
        choices = [
            f"{SETTLED}{'' if choice.startswith('[data-phase') else ' '}{choice}" for choice in CHOICES
        ]
        choice = self.page.evaluate("all => all.find(choice => document.querySelector(choice))", choices)
        if choice:
            self.page.locator(choice).last.click()
        return bool(choice)


def play_to_the_end(*players):
    clicks, last_click = 0, time.monotonic()
    while waiting := [player for player in players if not player.is_finished()]:
        before = clicks
        for player in waiting:
            while clicks < MAX_CLICKS and player.step():
                clicks, last_click = clicks + 1, time.monotonic()
        if clicks == before:
            stalled = time.monotonic() - last_click > STALL_SECONDS
            assert not stalled, (clicks, [player.prompt.inner_text() for player in waiting])
            waiting[0].page.wait_for_timeout(100)


def prepare(site, position, *, rival=None, lines=()):
    """A match from a position: its page's path, and the names in seats 0 and 1."""
    names = [fresh_name("astrid"), rival or fresh_name("bjorn")]
    return f"/matches/{site.call(prepared.make_match, 'ravens', names, position, lines=lines)}/", names


def sit(site, visit, position, *, rival=None, lines=(), **options):
    """The player in seat 0 of a match from a position."""
    path, names = prepare(site, position, rival=rival, lines=lines)
    player = RavensPlayer(visit(path, name=names[0], **options))
    player.expect_version(0)
    return player
