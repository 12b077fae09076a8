"""Reads and uses the coach's panel, which lessons, puzzles and “Try again” share."""

from playwright.sync_api import expect


class Coach:
    def __init__(self, page):
        self.page = page
        self.panel = page.locator("#coach")
        self.text = page.locator("#coach-text")
        self.detail = page.locator("#coach-detail")
        self.expect_state("going")

    def action(self, key):
        return self.page.locator(f'#coach-actions [data-key="{key}"]')

    def expect_state(self, state):
        expect(self.panel).to_have_attribute("data-state", state)

    def expect_step(self, number):
        expect(self.detail).to_contain_text(f"Step {number} of")

    def text_fits(self):
        return self.text.evaluate("text => text.scrollHeight <= text.clientHeight + 1")
