"""A whole Catastrophes game against bots, and looking back at it."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from catan.engine import RULES
from games.chance import QuickChance
from tests.browser.catan.player import CatanPlayer, prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import PHONE, TOUCH, assert_accessible, screenshot

MOST_BYTES = 300_000


def test_a_catastrophes_game_against_bots_is_played_to_the_end_by_clicking(site, visit):
    options = RULES.check_options({"catastrophes": True, "target": 5, "rounds": 8})
    position = RULES.write_position(RULES.start(3, options, QuickChance(Random(4))))
    match, (name, *_) = prepare(site, position, others=["bot:easy"] * 2, secret="07" * 32)
    player = sit(visit, match, name)
    expect(player.prompt).to_have_text("Place your first settlement on a glowing corner.")
    loaded = player.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(loaded) < MOST_BYTES
    screenshot(player.page, "catan-setup")

    player.play_to_the_end()

    final = player.page.request.get(f"/api/v1/matches/{match}/").json()
    assert (final["status"], final["ending"]) == ("over", "played")
    points = sorted((secrets["points"] for secrets in final["view"]["hands"]), reverse=True)
    expect(player.page.locator(".ct-scores td:last-child")).to_have_text([str(total) for total in points])
    screenshot(player.page, "catan-result")

    lines = player.page.request.get(f"/api/v1/matches/{match}/record/").json()["moves"]
    rolls = Counter(sum(map(int, line.split()[3:5])) for line in lines if " roll " in line)
    dice, counts = player.page.locator('[data-key="dice"] .ct-value'), [str(rolls[n]) for n in range(2, 13)]
    player.page.get_by_text("Dice and income").click()
    expect(dice).to_have_text(counts)
    screenshot(player.page, "catan-result-statistics")
    player.page.goto(f"/matches/{match}/replay/")
    player.page.click("#statistics")
    expect(dice).to_have_text(counts)
    expect(player.page.locator('[data-key="points"] .ct-line')).to_have_count(3)
    screenshot(player.page, "catan-statistics")


def test_a_person_and_five_bots_finish_a_catastrophes_game_on_a_phone(site, visit):
    house_rules = {"friendly_robber": True, "dice": "deck", "deal": "balanced"}
    chosen = {"size": "large", "catastrophes": True, "layout": "island", "target": 5, "rounds": 5}
    state = RULES.start(6, RULES.check_options(chosen | house_rules), QuickChance(Random(4)))
    match, (name, *_) = prepare(site, RULES.write_position(state), others=["bot:easy"] * 5, secret="07" * 32)
    player = sit(visit, match, name, PHONE, **TOUCH)
    page = player.page

    player.play_to_the_end(by_touch=True)

    final = page.request.get(f"/api/v1/matches/{match}/").json()
    assert (final["status"], final["ending"]) == ("over", "played")
    points = sorted((secrets["points"] for secrets in final["view"]["hands"]), reverse=True)
    expect(page.locator(".ct-scores td:last-child")).to_have_text([str(total) for total in points])
    expect(player.log).to_contain_text(f"Paired turn: {name}")
    screenshot(page, "catan-six-result")

    page.goto(f"/matches/{match}/replay/?move={final['version']}")
    expect(page.locator(".ct-open-hand")).to_have_count(6)
    screenshot(page, "catan-six-replay")
    page.click("#statistics")
    expect(page.locator('[data-key="points"] .ct-line')).to_have_count(6)
    expect(page.locator('[data-key="dice"]')).to_contain_text("rolls from the deck of dice")
    screenshot(page, "catan-six-statistics")


def test_a_spectator_sees_backs_and_the_replay_shows_hands_and_statistics(site, visit):
    options = {"catastrophes": True, "layout": "island", "target": 6}
    position = midgame(hand(grain=2, ore=1), hand(wool=3), phase="roll", options=options)
    match, names = prepare(site, position, "0 roll = 4 4 2 6")
    spectator = CatanPlayer(visit(f"/matches/{match}/", viewport=PHONE))
    second_hand = spectator.page.locator('[data-key="hand 1"]').get_by_role("img")
    expect(second_hand).to_have_accessible_name("3 resource cards")
    expect(spectator.button("road")).to_have_count(0)
    screenshot(spectator.page, "catan-spectator-phone")

    player = sit(visit, match, names[0])
    player.roll()
    player.build("city", "A1:4")
    expect(player.page.locator(".ct-scores tbody tr").first.locator("td")).to_have_text(
        ["2", "4", *"–––", "6"]
    )

    page = spectator.page
    page.goto(f"/matches/{match}/replay/")
    expect(spectator.board).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator('[data-key="hand 1"]').get_by_role("img", name="wool × 3")).to_be_visible()
    screenshot(page, "catan-replay-phone")
    page.click("#statistics")
    income = page.locator('[data-key="income"] tbody tr')
    expect(income.nth(1).locator("td")).to_have_text(["0", "0", "0", "0", "2", "2"])
    volcano = page.locator('.ct-statistics [data-key="volcano"]')
    expect(volcano).to_contain_text("threatened: 1, struck: 1")
    expect(volcano.locator("p")).to_have_text([f"{name}: 1 road" for name in names[:2]])
    screenshot(page, "catan-statistics-phone")
    assert_accessible(page)
