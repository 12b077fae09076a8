"""A trade that is being written is neither lost nor sent by accident."""

from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand
from tests.browser.catan.trading.offers import classic, expect_draft, expect_panel, mover
from tests.browser.pages import assert_accessible, screenshot
from tests.browser.shell import run_down_the_clock

NOTE_PANELS = """() => {
  window.panels = new Set();
  new MutationObserver(() => window.panels.add(document.querySelector(".ct-panel")?.dataset.key ?? "none"))
    .observe(document.querySelector(".ct-board"), {subtree: true, childList: true, attributes: true});
}"""


def test_the_bank_trades_all_or_nothing_and_the_draft_stays(site, visit):
    match, names = prepare(site, classic(hand(wood=8), hand(ore=18, wool=19)))
    player = sit(visit, match, names[0])
    player.in_hand("wood").click()
    player.pick("get", "wool")
    expect(player.panel.get_by_role("status")).to_have_text("The bank has no more wool.")
    expect(player.panel.locator('[data-key="bank"]')).to_have_attribute("aria-disabled", "true")
    player.panel.get_by_role("button", name="Take back one wool").click()

    player.pick("get", "ore", "ore")
    player.panel.get_by_role("button", name="Bank: pay 8 wood").click()
    player.expect_toast("The bank doesn't have enough ore, so nothing was traded.")
    player.expect_hand(wood=8)
    player.panel.get_by_role("button", name="Take back one ore").click()
    player.pick("get", "grain")
    player.submit("bank")
    player.expect_hand(grain=1, ore=1)


def test_a_withdrawn_offer_comes_back_and_bots_answer_an_open_one(site, visit):
    wants_ore = hand(wool=2, grain=2, ore=2)
    position = classic({"cities": [], **hand(ore=2)}, wants_ore, wants_ore, wants_ore)
    match, names = prepare(site, position, others=["bot:easy", "bot:normal", "bot:hard"])
    player = sit(visit, match, names[0])
    player.in_hand("ore").click()
    player.send(player.panel.get_by_role("button", name="Who wants 1 ore?"))
    expect(player.panel.locator(".ct-answer-counter")).to_have_count(3)
    expect(player.panel.get_by_role("timer")).to_have_count(0)
    screenshot(player.page, "catan-open-offer")
    assert_accessible(player.page)

    player.submit("withdraw")
    expect(player.panel).to_contain_text("You withdrew your offer.")
    expect_draft(player, "give", "ore")
    player.pick("get", "wool")
    player.submit("offer")
    player.submit("confirm 2")
    player.expect_hand(wool=1, ore=1)
    expect(player.panel).to_have_count(0)


def test_a_counter_is_timed_survives_others_and_says_why_it_ends(site, visit):
    position = classic(hand(ore=2), hand(wood=5), hand(ore=1), turn=1)
    match, names = prepare(site, position, clock="daily")
    play = mover(site, match, names)
    player = sit(visit, match, names[0])

    def begin_counter():
        play("1 offer wood for ore")
        expect_panel(player, "asked")
        expect(player.panel.get_by_role("timer")).to_be_visible()
        with player.page.expect_response("**/more-time/"):
            player.panel.get_by_role("button", name="Counter").dblclick()
        expect_panel(player, "counter")

    begin_counter()
    player.panel.get_by_role("button", name="Send counter-offer").click(force=True)
    player.expect_toast("These are the terms of the offer.")
    player.pick("get", "grain")
    play("3 decline", "2 accept")
    expect(player.log).to_contain_text(f"{names[2]} accepts.")
    expect_draft(player, "get", "wood", "grain")
    assert_accessible(player.page)
    play("1 confirm 2")
    player.expect_toast(f"{names[1]} traded with {names[2]} instead.")

    begin_counter()
    play("1 withdraw")
    player.expect_toast(f"{names[1]} withdrew the offer.")

    begin_counter()
    site.call(run_down_the_clock, match, 0)
    player.expect_toast("Your time ran out, so the offer was declined for you.")
    expect(player.panel).to_have_count(0)
    player.expect_hand(ore=2)


def test_offers_that_an_order_declines_never_show_and_the_order_can_be_undone(site, visit):
    match, names = prepare(site, classic(hand(ore=2), hand(wood=5), turn=1))
    play = mover(site, match, names)
    player = sit(visit, match, names[0], reduced_motion="no-preference")
    declines = player.log.get_by_text(f"{names[0]} declines.")
    player.page.evaluate(NOTE_PANELS)

    def offer_and_see_it_declined(terms, count):
        play(f"1 offer {terms}")
        expect(declines).to_have_count(count)
        play("1 withdraw")

    offer_and_see_it_declined("wood for wool", 1)
    assert player.page.evaluate("[...panels]") == ["none"]

    play("1 offer wood for ore")
    player.panel.get_by_role("button", name=f"Decline all from {names[1]}").click()
    expect(declines).to_have_count(2)
    player.page.evaluate("panels.clear()")
    play("1 withdraw")
    offer_and_see_it_declined("wood wood for ore", 3)
    assert player.page.evaluate("[...panels]") == ["declining"]

    with player.page.expect_response("**/orders/"):
        player.panel.get_by_role("button", name="Undo").click()
    play("1 offer wood for ore")
    expect_panel(player, "asked")
