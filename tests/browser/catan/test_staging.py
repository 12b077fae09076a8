"""A catastrophe takes as much of the stage as it costs."""

import json

from playwright.sync_api import expect

from catan.engine import RULES
from games.chance import WrittenChance
from tests.browser.catan.offline_board import as_match, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import HEXES, hand, midgame
from tests.browser.pages import PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, play
from tests.harness.players import Player, fresh_name

# Adds up the pauses that each move asks for, at a pace that makes them too short to wait for.
STAGINGS = """async (text) => {
    const { setTimeout: schedule } = window;
    const stagings = [];
    for (const { before, events, after, pace } of JSON.parse(text)) {
        const board = await freshBoard();
        board.render(before);
        let paused = 0;
        host.pace = () => pace;
        window.setTimeout = (wake, time) => schedule(wake, 0, (paused += time));
        await board.animate(events, after);
        window.setTimeout = schedule;
        board.render(after);
        const line = document.querySelector(".ct-double")?.textContent ?? null;
        stagings.push({ paused, line, card: document.querySelector(".ct-report h2")?.textContent ?? null });
    }
    return stagings;
}"""


def rolled(dice, pace=1):
    """Seat 2 watches seat 0 roll."""
    before = RULES.read_position(midgame(phase="roll", hexes={**HEXES, "D6": "gold", "G1": "fields 2"}))
    after, events = before.copy(), []
    RULES.apply(after, 0, RULES.read_move("roll"), WrittenChance(tuple(dice.split())), events)
    seen = [{**event.seen_by(2), "n": 1} for event in events]
    return {"before": as_match(before, 2), "events": seen, "after": as_match(after, 2, 1), "pace": pace}


def test_the_stage_grows_with_the_cost(site, visit):
    page = open_offline_board(site, visit)
    cases = [rolled(dice) for dice in ("3 3 3 4", "3 3 6 6", "2 2 1 1", "3 3 2 6", "2 2 4 5")]
    plain = {**cases[0], "events": [e for e in cases[0]["events"] if "catastrophe" not in e]}
    cases += [plain, rolled("2 2 4 5", pace=2)]
    missed, no_city, empty_land, others, own, plain, slow = page.evaluate(STAGINGS, json.dumps(cases))

    assert missed == {"paused": plain["paused"], "line": "Earthquake on 7: no harm.", "card": None}
    assert no_city == {"paused": plain["paused"], "line": "Earthquake on 12: no harm.", "card": None}
    assert (empty_land["card"], "loses its number chip" in empty_land["line"]) == (None, True)
    assert (others["card"], own["card"]) == ("Earthquake", "Your loss")
    assert plain["paused"] < empty_land["paused"] < others["paused"]
    assert slow["paused"] == 2 * own["paused"]


def test_own_losses_stay_until_they_are_dismissed_and_wait_for_a_player_who_is_away(site, visit):
    first, second = (Player(site, fresh_name(stem)) for stem in ("Astrid", "Bjorn"))
    position = midgame(hand(wood=3), phase="roll", turn=1)
    position["players"] = position["players"][:3]
    lines = ("1 roll = 3 3 2 6", "1 end", "2 roll = 5 5 1 1")
    match, names = prepare(site, position, *lines, others=[first.name, second.name], clock="daily")
    address = f"/matches/{match}/"
    player = sit(visit, match, names[0], PHONE)
    page, title = player.page, player.report.get_by_role("heading", level=2)

    play(first, address, "roll", "end")
    expect(title).to_have_text("Your loss")
    page.goto("/")
    play(second, address, "roll", "end")
    page.goto(address)
    expect(title).to_have_text("Your 2 losses")
    expect(player.report.locator("section")).to_contain_text(
        [f"{names[0]} loses 3 wood.", f"A city of {names[0]} becomes a settlement."]
    )
    screenshot(page, "catan-own-losses-phone")
    assert_accessible(page)

    page.get_by_role("button", name="Statistics").click()
    rolls = page.locator('[data-key="dice"] .ct-value')
    expect(rolls).to_have_text([str(int(total in (6, 10))) for total in range(2, 13)])
    expect(page.locator('[data-key="income"] tbody tr').first.locator("td")).to_have_text([*"020204"])
    assert_fits(page)
    assert page.locator("dialog").evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    assert_accessible(page)
    page.keyboard.press("Escape")

    player.report.get_by_role("button", name="Close").click()
    expect(player.report).to_be_hidden()
    page.reload()
    page.get_by_role("button", name="Statistics").click()
    expect(rolls).to_have_count(11)
    expect(player.report).to_be_hidden()
