"""With five or six players, the table says whose roll and whose paired turn it is."""

from playwright.sync_api import expect

from catan.engine import RULES
from tests.browser.catan.offline_board import as_match, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, six_seats
from tests.browser.catan.trading.offers import mover
from tests.browser.pages import assert_accessible, screenshot


def test_the_paired_turn_is_announced_and_trades_only_with_the_bank(site, visit):
    match, names = prepare(site, six_seats({}, {}, {}, hand(wool=4)))
    player, other = sit(visit, match, names[3]), sit(visit, match, names[1])
    expect(player.prompt).to_have_text(f"{names[0]} is building; your paired turn is next.")
    expect(player.page.locator(".ct-badge")).to_have_count(2)
    expect(player.badge(0)).to_have_accessible_name("Has this turn's roll")
    expect(player.badge(3)).to_have_accessible_name("Has the paired turn next")

    mover(site, match, names)("0 end")
    expect(player.prompt).to_have_text("Your paired turn: build, trade with the bank or end it.")
    expect(other.prompt).to_have_text(f"{names[3]} has the paired turn after the roll of {names[0]}.")
    expect(other.badge(3)).to_have_accessible_name("Has the paired turn")
    expect(other.log).to_contain_text(f"Paired turn: {names[3]}")
    expect(other.page.locator("#spoken")).to_contain_text(f"Paired turn: {names[3]}")
    player.button("roll").click(force=True)
    player.expect_toast("A paired turn has no roll.")

    player.in_hand("wool").click()
    expect(player.panel).to_contain_text("In a paired turn you may trade only with the bank.")
    expect(player.panel.locator(".ct-buttons > *")).to_have_count(1)
    player.pick("get", "ore")
    screenshot(player.page, "catan-paired-bank")
    assert_accessible(player.page)
    player.submit("bank")
    player.expect_hand(ore=1)

    player.send(player.button("end"))
    expect(other.prompt).to_have_text("Your turn: roll the dice.")
    expect(other.badge(1)).to_have_accessible_name("Has this turn's roll")
    expect(other.badge(4)).to_have_accessible_name("Has the paired turn next")
    expect(other.page.locator(".ct-badge")).to_have_count(2)


def test_the_prompt_says_when_an_order_will_end_the_paired_turn_and_counts_many_discards(site, visit):
    page = open_offline_board(site, visit)
    prompt_of = """async (match) => {
        let shown;
        host.prompt = (sentence) => shown = sentence;
        (await freshBoard()).render(match);
        return shown;
    }"""
    paired = as_match(RULES.read_position(six_seats(turn=3, paired=True)), 3)
    assert page.evaluate(prompt_of, paired | {"order_pending": True}).endswith("so it ends by itself.")
    discarding = six_seats({}, *[hand(wool=8)] * 3, phase="discard", owed=[0, 4, 4, 4, 0, 0])
    waiting = as_match(RULES.read_position(discarding), 0)
    assert page.evaluate(prompt_of, waiting) == "3 players have yet to discard."
