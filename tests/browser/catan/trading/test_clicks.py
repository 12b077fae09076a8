"""How many clicks a trade takes, counted by the page itself."""

from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand
from tests.browser.catan.trading.offers import classic, expect_panel, mover

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => window.clicks++, true)"


def test_the_clicks_of_each_kind_of_trade(site, visit):
    position = classic(hand(wood=7), hand(ore=3, wool=1), phase="roll")
    match, names = prepare(site, position, "0 roll = 6 6")
    play = mover(site, match, names)
    player = sit(visit, match, names[0])
    player.page.evaluate(COUNT_CLICKS)
    clicks = {}

    def count(name):
        clicks[name] = player.page.evaluate("window.clicks") - sum(clicks.values())

    player.roll()
    count("roll")

    player.in_hand("wood").click()
    player.pick("get", "ore")
    player.submit("offer")
    count("offer")
    play("1 decline", "2 decline", "3 decline")
    expect(player.panel).to_contain_text("Nobody took your offer.")
    player.in_hand("wood").click()
    player.submit("offer")
    count("better offer")
    play("1 accept")
    player.submit("confirm 1")
    count("confirm")

    player.in_hand("wool").click()
    expect(player.panel.locator('[data-key="offer"]')).to_have_text("Who has 1 wool?")
    player.submit("offer")
    count("open offer")
    play("1 counter wool for wood")
    player.submit("confirm 1")
    count("confirm a counter")

    player.in_hand("wood").click()
    player.pick("get", "grain")
    expect(player.panel.locator('[data-key="bank"]')).to_have_text("Bank: pay 4 wood")
    player.submit("bank")
    count("bank")
    player.expect_hand(wool=1, grain=1, ore=1)
    player.send(player.button("end"))
    count("end")

    assert clicks == {
        "roll": 1,
        "offer": 3,
        "better offer": 2,
        "confirm": 1,
        "open offer": 2,
        "confirm a counter": 1,
        "bank": 3,
        "end": 1,
    }


def test_an_open_offer_is_answered_in_two_clicks(site, visit):
    match, names = prepare(site, classic(hand(wool=1, grain=1), hand(wood=2), turn=1))
    play = mover(site, match, names)
    player = sit(visit, match, names[0])
    player.page.evaluate(COUNT_CLICKS)

    play("1 offer wood for any")
    expect(player.panel).to_contain_text(f"{names[1]} asks who wants 1 wood.")
    expect(player.panel.locator('[data-key="accept"]')).to_have_count(0)
    player.pick("give", "wool")
    player.submit("counter")
    play("1 confirm 0", "1 offer any for grain")
    expect(player.log).to_contain_text(f"{names[1]} asks who has 1 grain.")
    expect_panel(player, "asked")
    player.pick("get", "wood")
    player.submit("counter")
    play("1 confirm 0")

    player.expect_hand(wood=2)
    assert player.page.evaluate("window.clicks") == 4
