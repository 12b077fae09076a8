"""The boards take prices and other numbers from the view: given other numbers, they show those."""

import json

from playwright.sync_api import expect

from tests.browser.catan import player as catan
from tests.browser.catan.positions import hand, midgame
from tests.browser.ravens import player as ravens


def reload_with_constants(page, **constants):
    """Also drops the page's moves, so that the board keeps showing its own prediction."""

    def connect(route):
        def to_page(text):
            frame = json.loads(text)
            if frame["type"] == "state":
                frame["match"]["view"]["constants"].update(constants)
            route.send(json.dumps(frame))

        server = route.connect_to_server()
        server.on_message(to_page)
        route.on_message(lambda text: json.loads(text)["type"] == "move" or server.send(text))

    page.route_web_socket("**/ws/matches/**", connect)
    page.reload()


def test_catan_shows_and_predicts_the_prices_in_the_view(site, visit):
    match, names = catan.prepare(site, midgame(hand(wood=2, wool=3, ore=1)))
    player = catan.sit(visit, match, names[0])
    costs = {"irrigation": {"any": 2}, "afforestation": {"wool": 3, "any": 1}}
    reload_with_constants(player.page, flexible_costs=costs)
    expect(player.button("irrigate")).to_have_accessible_name("Irrigation, for 2 any resource.")
    expect(player.button("afforest")).to_have_accessible_name("Afforestation, for 3 wool and 1 any resource.")

    player.button("afforest").click()
    player.target("D2").click()
    player.pick("give", "ore")
    player.panel.locator('[data-key="confirm"]').click()
    player.expect_hand(wood=2)


def test_catan_warns_and_previews_with_the_numbers_in_the_view(site, visit):
    match, names = catan.prepare(site, midgame(hand(grain=2, ore=3)))
    player = catan.sit(visit, match, names[0])
    reload_with_constants(player.page, safe_hand=4, city_yield=10, bank_rate=5, cards_per_resource=1)
    expect(player.page.locator(".ct-warning")).to_have_text("5 cards: a seven would cost you half.")
    expect(player.figure(0, "hand")).to_have_class("ct-risky")

    player.target("A1:4").click()
    expect(player.bubble).to_contain_text("About 40 cards in 36 rolls")
    player.button("trade").click()
    expect(player.panel.locator(".ct-bargain")).to_have_count(5)
    player.pick("get", "wood")
    expect(player.panel.locator('[data-key="get wood"]')).to_be_disabled()


def test_ravens_predicts_the_number_of_draws_in_the_view(site, visit):
    player = ravens.sit(site, visit, {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]})
    reload_with_constants(player.page, turn_draws=4)
    player.button("End turn").click()
    expect(player.prompt).to_have_text("Draw 4 cards from either pile.")
