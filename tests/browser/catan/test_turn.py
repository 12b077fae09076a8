"""Building, sevens, development cards and trades."""

from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import PHONE, assert_accessible, screenshot


def test_a_build_is_previewed_can_be_cancelled_and_says_why_not(site, visit):
    builder = {"roads": ["C3:5", "C3:7"], **hand(wood=1, brick=1, wool=1, grain=2)}
    match, names = prepare(site, midgame({**builder, "settlements": ["A1:4"]}))
    player = sit(visit, match, names[0])

    player.button("city").click(force=True)
    player.expect_toast("You still need 3 ore.")
    player.button("settle").click()
    box = player.hex("F3").bounding_box()
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 6)
    player.expect_toast("two sides away")

    player.target("C2:4").click()
    expect(player.bubble).to_contain_text("About 12 cards in 36 rolls")
    screenshot(player.page, "catan-preview")
    assert_accessible(player.page)
    player.bubble.get_by_role("button", name="Cancel").click()
    expect(player.piece("settlement", "C2:4")).to_have_count(0)
    player.expect_hand(wood=1, brick=1, wool=1, grain=2)

    player.target("C2:4").click()
    player.send(player.target("C2:4"))
    expect(player.piece("settlement", "C2:4")).to_have_attribute("data-seat", "0")
    player.expect_hand(grain=1)


def test_a_click_shows_its_effect_before_the_server_answers(site, visit):
    match, names = prepare(site, midgame(hand(grain=2, ore=3)))
    player = sit(visit, match, names[0])
    held = []

    def hold_moves(route):
        server = route.connect_to_server()
        route.on_message(lambda text: held.append((server, text)) if '"move"' in text else server.send(text))

    player.page.route_web_socket("**/ws/matches/**", hold_moves)
    player.page.reload()
    player.target("A1:4").click()
    player.bubble.get_by_role("button", name="Build").click()

    expect(player.piece("city", "A1:4")).to_be_visible()
    player.expect_hand()
    expect(player.board).to_have_attribute("data-version", "0")
    server, text = held[0]
    server.send(text)
    expect(player.board).to_have_attribute("data-version", "1")
    expect(player.figure(0, "points")).to_have_text("6")
    player.expect_hand()


def test_two_discard_at_once_and_the_roller_chooses_a_victim(site, visit):
    position = midgame(hand(wood=5, ore=3), hand(wool=9), hand(brick=1), phase="roll")
    match, names = prepare(site, position, "0 roll = 3 4")
    roller, other = sit(visit, match, names[0]), sit(visit, match, names[1], PHONE)
    roller.roll()

    roller.pick("give", "wood", "wood", "ore")
    other.pick("give", "wool", "wool", "wool", "wool")
    screenshot(other.page, "catan-discard-phone")
    other.submit()
    expect(roller.log).to_contain_text(f"{names[1]} discards 4 wool.")
    expect(roller.panel).to_contain_text("3 of 4 chosen")
    roller.panel.get_by_role("button", name="Take back one ore").click()
    roller.pick("give", "wood", "wood")
    assert_accessible(roller.page)
    roller.submit()

    roller.target("E4").click()
    expect(roller.bubble.locator(".ct-victim")).to_contain_text([names[1], names[2]])
    screenshot(roller.page, "catan-victims")
    roller.send(roller.bubble.locator('[data-key="rob 2"]'))
    roller.expect_hand(wood=1, brick=1, ore=3)
    expect(other.piece("robber", "E4")).to_be_visible()
    expect(other.log).to_contain_text(f"{names[0]} steals a card from {names[2]}.")


def test_each_development_card(site, visit):
    holder = {"cards": ["knight", "roadbuilding", "plenty", "monopoly", "point"], **hand(wool=1, grain=1)}
    position = midgame(holder, hand(ore=2), hand(ore=1, wood=1))

    def play(card, *lines):
        match, names = prepare(site, position, *lines)
        player = sit(visit, match, names[0])
        player.in_hand(card).click()
        return player

    player = play("plenty", "0 plenty brick ore", "0 buy = knight")
    player.pick("get", "ore", "brick")
    player.submit()
    player.in_hand("monopoly").click()
    player.expect_toast("You may play only one development card a turn.")
    player.button("buy").click()
    screenshot(player.page, "catan-buy")
    player.submit()
    player.expect_hand(brick=1)
    expect(player.in_hand("knight")).to_have_attribute("aria-label", "Knight × 2")

    player = play("monopoly")
    player.pick("get", "ore")
    player.submit()
    player.expect_hand(wool=1, grain=1, ore=3)

    player = play("roadbuilding")
    player.submit()
    player.place("C3:7")
    expect(player.prompt).to_have_text("Place 1 free road.")
    player.place("C2:5")
    expect(player.figure(0, "longest_road")).to_have_text("4")

    player = play("knight")
    player.submit()
    player.place("C5")
    expect(player.figure(0, "largest_army")).to_have_text("1")


def test_the_bank_trades_several_lots_at_the_best_rates(site, visit):
    match, names = prepare(site, midgame(hand(wood=5, ore=2), options={"catastrophes": False}))
    player = sit(visit, match, names[0])
    expect(player.page.locator(".ct-build")).to_have_text(["Road", "Settlement", "City", "Development"])
    player.in_hand("wood").click()
    player.pick("get", "grain", "brick")
    player.panel.locator('[data-key="bank"]').click(force=True)
    player.expect_toast("The bank asks 8 wood for that. You still need 3 wood.")

    player.panel.get_by_role("button", name="Give wood to the bank at 4:1").click()
    player.panel.get_by_role("button", name="Give ore to the bank at 2:1").click()
    screenshot(player.page, "catan-trade")
    assert_accessible(player.page)
    player.submit("bank")
    expect(player.board).to_have_attribute("data-version", "1")
    player.expect_hand(wood=1, brick=1, grain=1)


def test_an_offer_is_countered_and_the_counter_taken(site, visit):
    position = midgame(hand(wood=3), hand(ore=2), hand(ore=1))
    position["players"] = position["players"][:3]
    # On other clocks an answer has only seconds, which a loaded machine may miss.
    match, names = prepare(site, position, clock="daily")
    offerer, partner = sit(visit, match, names[0]), sit(visit, match, names[1], PHONE, color_scheme="dark")
    third = sit(visit, match, names[2])

    offerer.button("trade").click()
    offerer.pick("give", "wood")
    offerer.pick("get", "ore")
    offerer.submit("offer")
    expect(offerer.panel).to_contain_text(f"{names[1]} is thinking…")
    expect(partner.prompt).to_have_text(f"{names[0]} offers you a trade.")
    screenshot(partner.page, "catan-offer-phone")

    partner.panel.get_by_role("button", name="Counter").click()
    partner.pick("get", "wood")
    third.submit("decline")
    expect(partner.log).to_contain_text(f"{names[2]} declines.")
    screenshot(partner.page, "catan-counter-phone")
    partner.submit("counter")

    expect(offerer.panel).to_contain_text(f"{names[1]} counters with 1 ore for 2 wood.")
    expect(offerer.panel).to_contain_text(f"{names[2]} declines.")
    screenshot(offerer.page, "catan-answers")
    assert_accessible(offerer.page)
    offerer.submit("confirm 1")
    offerer.expect_hand(wood=1, ore=1)
    partner.expect_hand(wood=2, ore=1)
    expect(partner.panel).to_have_count(0)
