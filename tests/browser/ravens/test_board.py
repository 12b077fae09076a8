"""The Ravens board: flights, turns, the end of a race, spectators, and mouse, keyboard and touch input."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.ravens.player import RavensPlayer, prepare, sit

ROW = [
    *("forest/wheat", "river/mountain", "snow/forest", "snow/river", "mountain/snow", "forest/wheat"),
    *("river/forest", "wheat/mountain", "mountain/river south", "snow/wheat", "forest/snow"),
    *("river/mountain", "wheat/forest", "mountain/wheat", "snow/river", "forest/mountain"),
]
HAND = ["mountain", "snow", "wheat", "wheat", "rotate/remove", "swap/slide", "extra/loop"]


def midgame(hand=HAND, **changes):
    players = [{"raven": "N2", "hand": hand}, {"raven": "S5", "hand": ["river", "snow", "forward/back"]}]
    return {"row": ROW, "loops": ["north 11 wheat/river"], "players": players, **changes}


def last_turn(hand):
    """Seat 1 started and is home with one card; seat 0 needs one wheat."""
    players = [{"raven": "S2", "hand": hand}, {"raven": "N1", "hand": ["river"]}]
    return {"row": ROW[:4], "starter": 1, "players": players}


def test_a_flight_is_previewed_on_hover_and_flies_the_whole_run(site, visit):
    player = sit(site, visit, midgame())
    expect(player.prompt).to_have_text("Your turn: play Snow to fly on.")
    player.card("snow").hover()
    expect(player.page.locator(".rv-raven.ghost")).to_have_attribute("data-space", "N4")
    player.card("snow").click()
    player.expect_version(1)
    expect(player.raven(0)).to_have_attribute("data-space", "N4")
    expect(player.page.locator("#log")).to_contain_text("flies 2 spaces with Snow.")


def test_a_pair_raises_both_cards_and_asks_first(site, visit):
    player = sit(site, visit, midgame(["river", "wheat", "wheat"]))
    player.card("wheat").click()
    expect(player.page.locator(".rv-held.raised")).to_have_count(2)
    expect(player.tray).to_contain_text("Fly 2 spaces with a pair of Wheat.")
    player.button("Fly").click()
    player.expect_version(1)
    expect(player.hand).to_have_count(1)


def test_a_turn_ends_with_draws_and_discards(site, visit):
    player = sit(site, visit, midgame(HAND[:6]))
    player.button("End turn").click()
    player.button("2 flight + 1 Loki").click()
    expect(player.prompt).to_have_text("Discard 2 cards: you may keep seven.")
    player.card("mountain").click()
    player.card("swap/slide").click()
    player.expect_version(6)
    expect(player.hand).to_have_count(7)
    expect(player.prompt).to_contain_text("is playing.")
    player.page.locator(".rv-near").get_by_role("button", name="Played cards").click()
    expect(player.page.get_by_role("dialog").get_by_label("Mountain: 1")).to_be_visible()
    assert_accessible(player.page)


def test_clicks_show_before_the_server_answers_and_none_is_lost(site, visit):
    player = sit(site, visit, midgame())
    held, servers = [], []

    def hold_moves(socket):
        servers.append(socket.connect_to_server())
        socket.on_message(lambda frame: held.append(frame) if holding else servers[0].send(frame))

    holding = True
    player.page.route_web_socket("**/ws/matches/**", hold_moves)
    player.page.reload()
    player.card("snow").click()
    expect(player.raven(0)).to_have_attribute("data-space", "N4")
    expect(player.card("snow")).to_have_count(0)
    player.card("mountain").click(force=True)
    expect(player.page.locator('.rv-held.raised[data-card="mountain"]')).to_be_visible()
    expect(player.page.locator(".rv-board")).to_have_attribute("data-version", "0")

    holding = False
    for frame in held:
        servers[0].send(frame)
    player.expect_version(2)
    expect(player.raven(0)).to_have_attribute("data-space", "N5")


def test_both_players_see_animated_moves_end_on_the_same_position(site, visit):
    path, names = prepare(site, midgame())
    mover, rival = (RavensPlayer(visit(path, name=name, reduced_motion="no-preference")) for name in names)
    rival.expect_version(0)
    rival.page.evaluate("""() => new MutationObserver(() => {
      window.flew ||= Boolean(document.querySelector(".rv-raven.flying"));
    }).observe(document.querySelector(".rv-path"), {attributes: true, subtree: true})""")
    mover.card("snow").click()
    mover.expect_version(1)
    mover.choose("rotate/remove", "remove", "card 1")
    mover.button("Confirm").click()
    for player in (mover, rival):
        player.expect_version(2)
        expect(player.raven(0)).to_have_attribute("data-space", "N3")
        expect(player.page.locator(".rv-land.across")).to_have_count(15)
    assert rival.page.evaluate("window.flew")


def test_the_last_turn_is_explained_and_more_cards_win(site, visit):
    player = sit(site, visit, last_turn(["wheat", "snow", "river"]))
    expect(player.page.locator(".rv-notice")).to_contain_text("is home with 1 card in hand")
    player.button("End turn").click()
    expect(player.tray).to_contain_text("If you end this turn, you lose the race.")
    player.button("Cancel").click()
    player.card("wheat").click()
    result = player.page.get_by_role("dialog")
    expect(result).to_contain_text("the cards in hand decided")
    expect(result.get_by_role("row", name="Cards in hand").get_by_role("cell")).to_have_text(["2", "1"])
    assert_accessible(player.page)


def test_equal_hands_start_a_new_race(site, visit):
    player = sit(site, visit, last_turn(["wheat", "snow"]))
    player.card("wheat").click()
    expect(player.page.locator("#log")).to_contain_text("Race 2 begins")
    expect(player.page.locator(".rv-land")).to_have_count(16)
    expect(player.prompt).to_contain_text("Draw 5 cards for your first hand")


def test_a_spectator_sees_only_backs_and_a_replay_shows_both_hands(site, visit):
    path, names = prepare(site, last_turn(["wheat", "snow", "river"]))
    spectator = visit(path)
    expect(spectator.locator('.rv-held[data-card="flight"]')).to_have_count(4)
    expect(spectator.locator("button.rv-held")).to_have_count(0)
    RavensPlayer(visit(path, name=names[0])).card("wheat").click()
    expect(spectator.get_by_role("dialog")).to_be_visible()
    spectator.goto(f"{path}replay/")
    expect(spectator.locator(".rv-far .rv-held")).to_have_attribute("data-card", "river")
    expect(spectator.locator('.rv-near .rv-held[data-card="snow"]')).to_be_visible()


def test_a_hint_is_marked_on_the_board(site, visit):
    players = [{"raven": "S2", "hand": ["wheat"]}, {"raven": "N2"}]
    player = sit(site, visit, {"row": ROW[:4], "starter": 1, "players": players}, rival="bot:easy")
    player.page.get_by_role("button", name="Hint").click()
    expect(player.page.get_by_text("Hint: Fly 1 space with Wheat.")).to_be_visible()
    expect(player.page.locator(".rv-raven.ghost")).to_have_attribute("data-space", "S1")
    expect(player.page.locator(".rv-held.raised")).to_have_attribute("data-card", "wheat")


def test_a_turn_by_keyboard_alone(site, visit):
    player = sit(site, visit, midgame(["snow", "swap/slide"]))
    keyboard = player.page.keyboard

    def press(*keys):
        for key in keys:
            keyboard.press(key)

    for _ in range(40):
        if player.page.locator(".rv-held:focus").count():
            break
        press("Tab")
    expect(player.page.locator(".rv-raven.ghost")).to_be_visible()
    press("Enter")
    player.expect_version(1)
    expect(player.card("swap/slide")).to_be_focused()
    press("Enter", "Enter", "Escape")
    expect(player.card("swap/slide")).to_be_focused()
    press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Enter")
    expect(player.tray).to_contain_text("Slide card 2 north.")
    press("Enter")
    player.expect_version(2)
    expect(player.button("End turn")).to_be_focused()
    press("Enter", "Enter", "Enter", "Enter")
    player.expect_version(6)
    expect(player.hand).to_have_count(3)


def test_on_a_phone_the_path_stands_upright_and_a_first_tap_previews(site, visit):
    loops = ["north 11 wheat/river", "north 11 snow/forest", "south 13 river/snow"]
    player = sit(site, visit, midgame(loops=loops), viewport=PHONE, has_touch=True, is_mobile=True)
    cards = [card.bounding_box() for card in player.page.locator(".rv-land").all()]
    rail = player.page.locator(".rv-near").bounding_box()
    assert cards[15]["y"] < cards[0]["y"] < PHONE["height"] - cards[0]["height"]
    assert all(card["x"] >= 0 and card["x"] + card["width"] <= rail["x"] for card in cards)
    assert min(min(card["width"], card["height"]) for card in cards) >= 36
    player.card("snow").tap()
    expect(player.page.locator(".rv-raven.ghost")).to_have_attribute("data-space", "N4")
    player.expect_version(0)
    player.card("snow").tap()
    player.expect_version(1)


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_the_board_and_its_rules_are_accessible(site, visit, viewport, scheme):
    player = sit(site, visit, midgame(), viewport=viewport, color_scheme=scheme)
    player.card("swap/slide").click()
    assert_accessible(player.page)
    player.page.get_by_role("button", name="Slide Push").click()
    player.target("card 7").click()
    player.target("slide 7 north").click()
    assert_accessible(player.page)
    screenshot(player.page, f"ravens-{scheme}")
    player.page.goto("/rules/ravens/")
    expect(player.page.get_by_role("figure")).to_have_count(7)
    assert_accessible(player.page)


def test_the_guide_follows_the_game(site, visit):
    start = {"row": ROW, "phase": "deal"}
    lines = ["0 draw flight = forest"]
    path, names = prepare(site, {**start, "players": [{}, {"hand": HAND[:5]}]}, rival="bot:easy", lines=lines)
    player = RavensPlayer(visit(f"{path}?guide", name=names[0]))
    tip = player.page.locator(".rv-tip")
    expect(tip).to_contain_text("This is your raven")
    assert_accessible(player.page)
    player.button("Got it").click()
    expect(tip).to_contain_text("Draw your first hand")
    player.button("4 flight + 1 Loki").click()
    expect(tip).to_contain_text("Take off")
    player.card("forest").click()
    player.expect_version(6)
    expect(tip).to_contain_text("Keep flying")
    player.button("No more tips").click()
    player.page.reload()
    player.expect_version(6)
    expect(tip).to_have_count(0)
