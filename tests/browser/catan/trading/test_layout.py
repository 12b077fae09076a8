"""A trade's panel never covers the prices or a hand, and all of it can be reached without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame, six_seats
from tests.browser.catan.trading.offers import expect_panel, mover
from tests.browser.pages import AT_REST, DESKTOP, PHONE, SMALL_PHONE, screenshot

FAULTS = """(mapHasRoom) => {
  const slot = document.querySelector(".ct-panel-slot"), panel = slot.firstChild.getBoundingClientRect();
  const board = document.querySelector(".ct-board").getBoundingClientRect();
  const map = mapHasRoom ? ", .ct-pieces > *, .ct-tiles > *, .ct-actions button" : "";
  const kept = `.ct-build, .ct-stack, .ct-actions [aria-disabled="false"]${map}`;
  const faults = [...document.querySelectorAll(kept)].filter((element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const covered = left < panel.right && panel.left < right && top < panel.bottom && panel.top < bottom;
    return covered || bottom > board.bottom + 1 || !element.checkVisibility({visibilityProperty: true});
  }).map((element) => `hides ${element.dataset.key}`);
  const excess = slot.scrollHeight - slot.clientHeight;
  if (excess > 1) faults.push(`${excess} px too high`);
  for (const part of [slot, ...slot.querySelectorAll(".button, h3")])
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.textContent}`);
  return faults;
}"""
HIDDEN_CARDS = """() => [...document.querySelectorAll(".ct-open-hand [role=img]")].filter((card) => {
  const {x, y, width, height} = card.getBoundingClientRect();
  return !card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def at_every_size(page):
    for viewport in (DESKTOP, PHONE, SMALL_PHONE):
        page.set_viewport_size(viewport)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        page.wait_for_function(AT_REST)
        yield viewport


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_no_panel_covers_the_prices_or_the_hand(site, visit, locale):
    rich = hand(wood=2, brick=2, wool=2, grain=4, ore=2)
    position = midgame(rich, rich, rich, rich, turn=3)
    match, names = prepare(site, position, clock="daily")
    play = mover(site, match, names)
    player, faults = sit(visit, match, names[0], locale=locale, has_touch=True), {}

    def check(player, key, name):
        expect_panel(player, key)
        for viewport in at_every_size(player.page):
            screenshot(player.page, f"catan-{name}-{locale}-{viewport['width']}")
            if found := player.page.evaluate(FAULTS, viewport != SMALL_PHONE):
                faults[name, viewport["width"]] = found

    play("3 offer wood brick for wool ore", "1 accept")
    expect(player.panel.locator(".ct-answer-accept")).to_have_count(1)
    check(player, "asked", "asked")
    player.panel.locator('[data-key="counter"]').click()
    check(player, "counter", "counter")
    play("3 withdraw", "3 offer grain for any")
    expect(player.panel.locator(".ct-missing-side")).to_be_visible()
    check(player, "asked", "asked-openly")
    player.panel.locator('[data-key="decline all"]').click()
    check(player, "declining", "declining")
    play("3 withdraw")

    player = sit(visit, match, names[3], locale=locale, has_touch=True)
    player.in_hand("grain").click()
    player.pick("get", "brick")
    player.submit("offer")
    play("1 counter brick for wood ore", "2 counter brick wool for grain grain")
    expect(player.panel.locator(".ct-answer-counter")).to_have_count(2)
    check(player, "offered", "answers")
    player.submit("withdraw")
    check(player, "trading", "draft")
    assert not faults, str(faults)


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_five_answers_and_the_bank_in_a_paired_turn_fit(site, visit, locale):
    rich = hand(wood=2, brick=2, wool=2, grain=4, ore=2)
    match, names = prepare(site, six_seats(*[rich] * 6, options={"dice": "deck"}), clock="daily")
    play, faults = mover(site, match, names), {}
    offerer, asked = (sit(visit, match, names[seat], locale=locale, has_touch=True) for seat in (0, 3))

    def check(player, key, answers):
        expect_panel(player, key)
        expect(player.panel.locator(".ct-answer-counter")).to_have_count(answers)
        for viewport in at_every_size(player.page):
            screenshot(player.page, f"catan-six-{key}-{locale}-{viewport['width']}")
            if found := player.page.evaluate(FAULTS, viewport != SMALL_PHONE):
                faults[key, viewport["width"]] = found

    play("0 offer grain for brick", *(f"{seat} counter brick wool for grain ore" for seat in (1, 2, 4, 5)))
    check(asked, "asked", 4)
    play("3 counter brick for wood ore")
    check(offerer, "offered", 5)
    play("0 withdraw", "0 end")
    expect(asked.button("end")).to_be_enabled()
    asked.in_hand("grain").click()
    check(asked, "trading", 0)
    assert not faults, str(faults)


def test_a_replay_shows_an_offer_without_covering_the_hands(site, visit):
    rich = {"cards": ["knight"], **hand(wood=2, brick=1, wool=1, grain=2, ore=3)}
    match, names = prepare(site, midgame(rich, rich, rich, rich, options={"target": 6, "catastrophes": True}))
    play = mover(site, match, names)
    play(
        "0 offer wood for any",
        "1 counter brick wool for wood",
        "2 decline",
        "3 counter ore for wood",
    )
    play("0 withdraw", "0 city A1:4")
    page = visit(f"/matches/{match}/replay/?move=4", locale="de-DE")
    expect(page.locator(".ct-open-hand").nth(0)).to_contain_text(f"{names[0]} fragt, wer 1 Holz will.")
    expect(page.locator(".ct-open-hand").nth(2)).to_contain_text(f"{names[2]} lehnt ab.")
    expect(page.locator(".ct-open-hand [role=img]")).to_have_count(24)
    for viewport in at_every_size(page):
        screenshot(page, f"catan-replay-offer-{viewport['width']}")
        assert page.evaluate(HIDDEN_CARDS) == 0
