"""Each catastrophe and each prevention, from a prepared position."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import HEXES, hand, midgame
from tests.browser.pages import assert_accessible, screenshot

ANIMATED = {"reduced_motion": "no-preference"}


@pytest.fixture
def begin(site, visit):
    def seat_first_player(position, *lines, **options):
        match, names = prepare(site, position, *lines)
        return sit(visit, match, names[0], **options), names

    return seat_first_player


def expect_reported(player, *sentences):
    for sentence in sentences:
        expect(player.report).to_contain_text(sentence)
        expect(player.log).to_contain_text(sentence)


def test_a_flood_is_animated_and_sinks_a_coastal_hex_with_what_stood_on_it(begin):
    player, names = begin(midgame(phase="roll"), "0 roll = 1 1 4 5", **ANIMATED)
    player.page.evaluate("""() => {
        const report = document.querySelector(".ct-report");
        window.acts = new Map();
        const afloat = () => Boolean(document.querySelector('.ct-tiles > [data-key="B2"]'));
        new MutationObserver(() => acts.set(report.dataset.step, afloat()))
            .observe(report, { attributeFilter: ["data-step"] });
    }""")
    player.roll()

    assert player.page.evaluate("[...acts]") == [["picked", True], ["damage", False]]
    expect_reported(
        player,
        "Storm flood",
        "The second roll is 9",
        "Fields 9 is spared: it lies inland.",
        "Forest 9 sinks into the sea.",
        "A harbour is lost.",
        f"{names[0]} loses 1 settlement and 1 road.",
    )
    expect(player.piece("settlement", "A1:4")).to_have_count(0)
    expect(player.page.locator('.ct-harbour[data-key="A1:5"]')).to_have_count(0)
    screenshot(player.page, "catan-flood")
    assert_accessible(player.page)


def test_a_drought_waits_for_the_gold_and_takes_chips(begin):
    player, _ = begin(midgame(phase="roll"), "0 roll = 2 2", "0 take ore = 2 3", **ANIMATED)
    player.roll()
    expect(player.prompt).to_have_text("Gold! Choose 1 resource.")
    player.page.reload()
    expect(player.page.locator(".ct-double")).to_have_text("A double 2 threatens: Drought!")
    player.pick("get", "wool", "ore")
    screenshot(player.page, "catan-gold")
    player.submit()

    player.expect_hand(ore=1)
    expect_reported(
        player, "Fields 5 loses its number chip.", "Hills 5 is spared: this terrain is safe from it."
    )
    expect(player.tile("C2").locator(".ct-chip")).to_have_count(0)
    expect(player.tile("E5").locator(".ct-chip")).to_have_text("5")


def test_an_earthquake_turns_cities_into_settlements(begin):
    player, names = begin(midgame(phase="roll"), "0 roll = 3 3 2 6", **ANIMATED)
    player.roll()

    expect_reported(player, *(f"A city of {name} becomes a settlement." for name in names[:2]))
    expect(player.piece("settlement", "C3:4")).to_have_count(1)
    expect(player.piece("city", "C3:4")).to_have_count(0)
    expect(player.figure(0, "points")).to_have_text("4")


def test_a_volcano_takes_the_chip_and_the_roads(begin):
    player, names = begin(midgame(phase="roll"), "0 roll = 4 4 2 6", **ANIMATED)
    player.roll()

    expect_reported(player, "Mountains 8 loses its number chip.", f"{names[1]} loses 1 road.")
    expect(player.piece("road", "C3:5")).to_have_count(0)
    expect(player.tile("D4").locator(".ct-chip")).to_have_count(0)
    player.expect_hand(ore=2)


def test_a_tornado_fells_a_forest_and_takes_its_cards(begin):
    player, names = begin(midgame(hand(wood=3, ore=1), phase="roll"), "0 roll = 5 5 1 1", **ANIMATED)
    player.roll()

    expect_reported(player, "Forest 2 turns into Hills.", f"{names[0]} loses 3 wood.")
    expect(player.tile("F4")).to_have_attribute("data-terrain", "hills")
    player.expect_hand(ore=1)


def test_an_epidemic_destroys_a_city_unless_it_is_vaccinated(begin):
    player, names = begin(midgame({"vaccinated": ["C3:4"]}, phase="roll"), "0 roll = 6 6 2 6", **ANIMATED)
    player.roll()

    expect_reported(player, f"Vaccination saves a city of {names[0]}.", f"{names[1]} loses 1 city.")
    expect(player.piece("city", "C3:4")).to_have_count(1)
    expect(player.piece("vaccination", "C3:4")).to_have_count(0)
    expect(player.piece("city", "D4:6")).to_have_count(0)


def test_two_hexes_that_are_alike_share_a_sentence(begin):
    player, _ = begin(
        midgame(phase="roll", hexes={**HEXES, "B2": "fields 9", "D6": "gold"}), "0 roll = 2 2 4 5"
    )
    player.roll()
    expect_reported(player, "Fields 9 loses its number chip. (\N{MULTIPLICATION SIGN}2)")


def test_a_harmless_double_is_one_line(begin):
    player, _ = begin(midgame(phase="roll"), "0 roll = 1 1 3 4")
    player.roll()

    for line in (".ct-double", ".ct-log-catastrophe"):
        expect(player.page.locator(line)).to_have_text("Storm flood on 7: no harm.")
    expect(player.report).to_be_hidden()
    expect(player.prompt).to_have_text("Build, trade or end your turn.")


def test_a_hex_tells_what_can_strike_it_and_what_helps(begin):
    player, _ = begin(midgame())
    player.hex("D4").hover()
    expect(player.bubble).to_contain_text("Yields ore on 5 of 36 rolls.")
    expect(player.bubble.locator("li")).to_have_text(
        ["Earthquake", "Volcanic eruption", "Tornado", "Epidemic"]
    )
    expect(player.bubble).to_contain_text("Vaccinate a city here")
    screenshot(player.page, "catan-hex")
    player.hex("D2").hover()
    expect(player.bubble).to_contain_text("Irrigate it with any 3 cards")


def test_three_kinds_of_irrigation(begin):
    lines = (
        "0 irrigate D2 wood wool wool = 9",
        "0 afforest D2 ore",
        "0 irrigate D5 brick brick grain grain grain = gold 6",
    )
    player, _ = begin(midgame(hand(wood=3, brick=2, wool=2, grain=3, ore=1)), *lines)

    player.button("irrigate").click()
    player.target("D2").click()
    player.pick("give", "wool", "wood")
    player.panel.locator('[data-key="confirm"]').click(force=True)
    player.expect_toast("Choose 1 more card.")
    player.in_hand("wool").click()
    screenshot(player.page, "catan-irrigation")
    player.submit()
    expect(player.tile("D2").locator(".ct-chip")).to_have_text("9")

    player.button("afforest").click()
    player.target("D2").click()
    player.pick("give", "ore")
    player.submit()
    expect(player.tile("D2")).to_have_attribute("data-terrain", "forest")
    expect(player.tile("D2").locator(".ct-chip")).to_have_count(0)

    player.button("irrigate").click()
    player.target("D5").click()
    player.pick("give", "brick", "brick", "grain", "grain", "grain")
    player.submit()
    expect(player.tile("D5")).to_have_attribute("data-terrain", "gold")
    expect(player.log).to_contain_text("The hex is now Gold field 6.")
    player.expect_hand()


def test_vaccination_and_dikes_that_reclaim_land(begin):
    builder = {"dikes": ["A1:3", "A2:11"], **hand(wood=2, brick=2, wool=2, grain=1, ore=2)}
    player, _ = begin(midgame(builder), "0 vaccinate C3:4", "0 dike A2:1", "0 dike A2:3 = fields 6")

    player.build("vaccinate", "C3:4")
    expect(player.piece("vaccination", "C3:4")).to_be_visible()
    player.build("dike", "A2:1")
    expect(player.piece("dike", "A2:1")).to_be_visible()
    player.button("dike").click()
    screenshot(player.page, "catan-dikes")
    player.place("A2:3")

    expect(player.tile("A2")).to_have_attribute("data-terrain", "fields")
    expect(player.page.locator('.ct-pieces > [data-key^="dike"]')).to_have_count(0)
    expect(player.log).to_contain_text("reclaims land from the sea: Fields 6.")
    player.expect_hand()


def test_a_player_with_no_building_takes_refuge(begin):
    player, _ = begin(midgame({"settlements": [], "cities": []}, phase="refuge"))
    expect(player.prompt).to_contain_text("place a free settlement")
    player.place("C3:4")
    expect(player.prompt).to_have_text("Your turn: roll the dice.")
