"""Plays Catan as a person does: by reading the page and clicking on it."""

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP
from tests.harness import prepared
from tests.harness.players import fresh_name

RESOURCES = ("wood", "brick", "wool", "grain", "ore")
NAMES = ("Astrid", "Bjorn", "Freya", "Leif", "Sigrid", "Torsten")
ENABLED = '[aria-disabled="false"]'

# The first of these that is on an idle board is what the player does next.
CHOICES = (
    ".ct-bubble .ct-buttons > :first-child",
    '.ct-panel [data-key="decline"]',
    f'.ct-panel [data-key="confirm"]{ENABLED}',
    f'.ct-panel:not([data-key="trading"]) .ct-pick{ENABLED}',
    ".ct-targets:not(.ct-faint) > .ct-target",
    ".ct-playable",
    f".ct-roll{ENABLED}",
    *(f'.ct-build[data-key="{verb}"]{ENABLED}' for verb in ("city", "settle", "irrigate", "buy", "road")),
    f'[data-key="end"]{ENABLED}',
)
NEXT_CHOICE = """(choices) => {
    if (document.querySelector('[data-status="over"]')) return "over";
    const board = document.querySelector('.ct-board[aria-busy="false"]');
    return board && choices.find((choice) => board.querySelector(choice));
}"""


def prepare(site, position, *lines, others=None, **fields):
    """A running match, and its players' names. The first moves get the outcomes written in `lines`."""
    names = [fresh_name(stem) for stem in NAMES[: len(position["players"])]]
    names[1:] = others or names[1:]
    return site.call(prepared.make_match, "catan", names, position, lines=lines, **fields), names


def sit(visit, match, name, viewport=DESKTOP, **options):
    return CatanPlayer(visit(f"/matches/{match}/", name=name, viewport=viewport, **options))


class CatanPlayer:
    def __init__(self, page):
        self.page = page
        self.board = page.locator(".ct-board")
        self.panel = page.locator(".ct-panel")
        self.bubble = page.locator(".ct-bubble")
        self.report = page.locator(".ct-report")
        self.prompt = page.locator("#prompt")
        self.log = page.locator("#log")
        expect(self.board).to_have_attribute("aria-busy", "false")

    def button(self, key):
        return self.page.locator(f':is(.ct-builds, .ct-actions) [data-key="{key}"]')

    def in_hand(self, name):
        return self.page.locator(f'.ct-hand [data-key="{name}"]')

    def target(self, place):
        return self.page.locator(f'.ct-target[data-place="{place}"]')

    def hex(self, name):
        return self.page.locator(f'.ct-hexes [data-place="{name}"]')

    def tile(self, name):
        return self.page.locator(f'.ct-tiles > [data-key="{name}"]')

    def piece(self, kind, place):
        return self.page.locator(f'.ct-pieces > [data-key="{kind} {place}"]')

    def figure(self, seat, key):
        return self.page.locator(".ct-standing").nth(seat).locator(f'[data-key="{key}"]')

    def badge(self, seat):
        return self.page.locator(f'.seat-panel[data-seat="{seat}"] .ct-badge')

    def send(self, locator):
        """Click what sends a move, and wait until the server's answer is on the board."""
        version = self.board.get_attribute("data-version")
        locator.click()
        expect(self.board).not_to_have_attribute("data-version", version)
        expect(self.board).to_have_attribute("aria-busy", "false")

    def roll(self):
        self.send(self.button("roll"))

    def place(self, place, choice="confirm"):
        self.target(place).click()
        self.send(self.bubble.locator(f'[data-key="{choice}"]'))

    def build(self, verb, place):
        self.button(verb).click()
        self.place(place)

    def pick(self, side, *cards):
        for name in cards:
            self.panel.locator(f'[data-key="{side} {name}"]').click()

    def submit(self, key="confirm"):
        self.send(self.panel.locator(f'[data-key="{key}"]'))

    def make(self, move):
        """Click a move of the base game, other than a trade between players."""
        match move.split():
            case ["roll" | "end" as verb]:
                self.send(self.button(verb))
            case ["settle" | "road" | "city", place] | ["robber", place]:
                self.place(place)
            case ["robber", place, victim]:
                self.place(place, f"rob {victim}")
            case ["discard", *cards]:
                self.pick("give", *cards)
                self.submit()
            case ["bank", given, wanted]:
                self.in_hand(given).click()
                self.pick("get", wanted)
                self.submit("bank")
            case ["buy"]:
                self.button("buy").click()
                self.submit()
            case [card, *wanted]:
                self.in_hand(card).click()
                self.pick("get", *wanted)
                self.submit()

    def expect_hand(self, **cards):
        labels = [f"{cards.get(name, 0)} {name}" for name in RESOURCES]
        for name, label in zip(RESOURCES, labels, strict=True):
            expect(self.in_hand(name)).to_have_attribute("aria-label", label)

    def expect_toast(self, text):
        expect(self.page.locator(".toasts .message", has_text=text).last).to_be_visible()

    def play_to_the_end(self, *, by_touch=False):
        """Play plainly until the match is over, and give the number of clicks."""
        click = self.page.touchscreen.tap if by_touch else self.page.mouse.click
        clicks = 0
        while (choice := self.page.wait_for_function(NEXT_CHOICE, arg=CHOICES).json_value()) != "over":
            spot = self.page.evaluate(CLICKABLE_POINT, choice)
            if spot:
                click(*spot)
                clicks += 1
        return clicks


# Other seats move at the same time, so what was chosen may be gone by now; then the player looks again.
CLICKABLE_POINT = """(choice) => {
    const all = [...document.querySelectorAll(choice)];
    for (const element of [...all.slice(all.length >> 1), ...all]) {
        const { x, y, width, height } = element.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        if (element.contains(document.elementFromPoint(...middle))) return middle;
    }
    return null;
}"""
