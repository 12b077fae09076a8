"""Each of Loki's actions, done by touching the cards: its preview, and the position that it leaves."""

from playwright.sync_api import expect

from tests.browser.ravens.player import sit

ROW = ["forest/wheat", "river/mountain", "snow/forest", "river/snow", "mountain/wheat", "forest/river"]
LOKI = ["forward/back", "rotate/remove", "swap/slide", "extra/loop"]


def position(row=ROW, loops=(), rival="S2"):
    return {
        "row": list(row),
        "loops": list(loops),
        "players": [{"raven": "N1", "hand": ["snow", *LOKI]}, {"raven": rival}],
    }


def picture(player):
    """The land cards as they lie, and the way that each arrow points."""
    return player.page.evaluate("""() => [
      [...document.querySelectorAll(".rv-land")]
        .map(card => [card.ariaLabel, card.className, card.querySelectorAll(".off").length].join())
        .sort(),
      [...document.querySelectorAll(".rv-route .arrow")]
        .map(arrow => Math.round(arrow.transform.baseVal[1].angle)),
    ]""")


def confirm(player, version=1):
    player.button("Confirm").click()
    player.expect_version(version)


def test_forward_shows_the_landing_and_moves_one_space(site, visit):
    player = sit(site, visit, position())
    player.choose("forward/back", "forward")
    expect(player.page.locator(".rv-raven.ghost")).to_have_attribute("data-space", "N2")
    player.expect_outcome("11 → 10", "11 → 10", "10", "10")
    player.target("landing").click()
    player.expect_version(1)
    expect(player.raven(0)).to_have_attribute("data-space", "N2")
    expect(player.card("forward/back")).to_have_count(0)


def test_back_pushes_the_other_raven(site, visit):
    player = sit(site, visit, position())
    player.choose("forward/back", "back")
    player.expect_outcome("11", "11", "10 → 11", "10 → 11")
    confirm(player)
    expect(player.raven(1)).to_have_attribute("data-space", "S1")


def test_rotating_a_row_card_looks_as_previewed(site, visit):
    player = sit(site, visit, position())
    player.choose("rotate/remove", "rotate", "card 4")
    player.expect_outcome("11", "11 → 10", "10", "10 → 9")
    previewed = picture(player)
    confirm(player)
    assert picture(player) == previewed
    assert player.fetch_match()["view"]["spaces"]["N4"] == "snow"


def test_rotating_a_loop_card(site, visit):
    player = sit(site, visit, position(loops=["north 3 wheat/snow"]))
    player.choose("rotate/remove", "rotate", "loop N3+1")
    confirm(player)
    expect(player.page.get_by_role("img", name="Loop north of card 3: Snow / Wheat")).to_be_visible()


def test_removing_closes_the_row(site, visit):
    player = sit(site, visit, position())
    player.choose("rotate/remove", "remove", "card 3")
    expect(player.page.locator(".rv-land.leaving")).to_have_attribute("data-land", "snow/forest")
    player.expect_outcome("11 → 9", "11 → 8", "10 → 8", "10 → 7")
    confirm(player)
    expect(player.page.locator(".rv-land")).to_have_count(5)
    expect(player.page.get_by_role("img", name="Card 3: River / Snow")).to_be_visible()


def test_removing_beside_a_loop_leaves_a_gap(site, visit):
    player = sit(site, visit, position(loops=["north 3 wheat/snow"]))
    player.choose("rotate/remove", "remove", "card 3")
    arrows = picture(player)[1]
    confirm(player)
    expect(player.page.locator(".rv-gap")).to_have_text("3")
    assert picture(player)[1] == arrows


def test_a_swap_can_be_changed_and_cancelled_before_it_is_confirmed(site, visit):
    player = sit(site, visit, position())
    dealt = picture(player)
    player.choose("swap/slide", "swap", "card 6", "card 4")
    assert picture(player) != dealt
    player.button("Cancel").click()
    assert picture(player) == dealt

    player.choose("swap/slide", "swap", "card 5", "card 6", "card 3")
    previewed = picture(player)
    confirm(player)
    assert picture(player) == previewed
    assert [card["north"] for card in player.fetch_match()["view"]["row"][2:]] == [
        "mountain",
        "river",
        "snow",
        "forest",
    ]


def test_sliding_onto_a_loop_looks_as_previewed_and_locks_it(site, visit):
    player = sit(site, visit, position(loops=["north 3 wheat/snow"]))
    player.choose("swap/slide", "slide", "card 4", "slide 4 north")
    previewed = picture(player)
    confirm(player)
    assert picture(player) == previewed
    assert "S4" not in player.fetch_match()["view"]["spaces"]

    player.choose("rotate/remove", "rotate")
    player.target("loop N3+1").click(force=True, position={"x": 10, "y": 10})
    expect(player.page.get_by_text("This card is locked: another card lies on it.")).to_be_visible()


def test_extra_draws_two_cards_and_the_turn_goes_on(site, visit):
    player = sit(site, visit, position())
    player.choose("extra/loop", "extra")
    confirm(player)
    player.page.get_by_role("button", name="Loki pile").click()
    player.page.get_by_role("button", name="Flight pile").click()
    player.expect_version(3)
    expect(player.hand).to_have_count(6)
    expect(player.button("End turn")).to_be_enabled()


def test_a_second_loop_is_turned_round_and_laid_on_the_first(site, visit):
    player = sit(site, visit, position(loops=["north 3 wheat/snow"]), lines=["0 loop = river/snow"])
    player.choose("extra/loop", "loop")
    confirm(player)
    player.target("lay north 3").click()
    player.button("Turn it round").click()
    expect(player.tray).to_contain_text("13 → 15")
    arrows = len(picture(player)[1])
    confirm(player, 2)
    assert len(picture(player)[1]) == arrows == 15
    spaces = player.fetch_match()["view"]["spaces"]
    assert (spaces["N3+2"], spaces["N4+2"]) == ("snow", "river")


def test_what_cannot_be_done_says_why(site, visit):
    row = [*ROW[:3], "river/snow south", *ROW[4:]]
    player = sit(site, visit, position(row, ["north 5 wheat/snow"], rival="start"))

    def expect_refusal(control, reason):
        control.click(force=True)
        expect(player.page.get_by_text(reason)).to_be_visible()

    expect_refusal(player.card("snow"), "The next space is River. You need that card, or two alike")
    expect_refusal(player.page.get_by_role("button", name="Flight pile"), "You draw after ending your turn.")
    player.card("forward/back").click()
    expect_refusal(player.page.get_by_role("button", name="Push back The other"), "hasn't set off yet")
    player.choose("swap/slide", "slide")
    expect_refusal(player.target("card 1"), "a raven stands on it")
    expect_refusal(player.target("card 4"), "A card can be slid only once.")
    expect_refusal(player.target("loop N5+1"), "A loop card can only be rotated.")
    player.expect_version(0)
