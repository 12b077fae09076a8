"""A catastrophe takes as much of the stage as it costs."""

import json

from playwright.sync_api import expect

from catan.engine import RULES
from games.chance import WrittenChance
from tests.browser.catan.offline_board import as_match, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import HEXES, midgame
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
        window.setTimeout = (wake, time) => {
            if (wake.name !== "wake") return schedule(wake, time);
            paused += time;
            return schedule(wake, 0);
        };
        await board.animate(events, after);
        window.setTimeout = schedule;
        board.render(after);
        const line = document.querySelector(".ct-double")?.textContent ?? null;
        stagings.push({ paused, line, card: document.querySelector(".ct-report h2")?.textContent ?? null });
    }
    return stagings;
}"""
IN_A_ROW = """async (text) => {
    const moves = JSON.parse(text);
    const board = await freshBoard();
    board.render(moves[0].before);
    const titles = [];
    for (const { events, after } of moves) {
        await board.animate(events, after);
        board.render(after);
        titles.push(document.querySelector(".ct-report:not([hidden]) h2").textContent);
    }
    return titles;
}"""


def rolled(dice, pace=1, number=1):
    """Seat 2 watches seat 0 roll. Nobody has built at the only 12."""
    hexes = {**HEXES, "D6": "gold", "F2": "fields", "G4": "fields 12"}
    before = RULES.read_position(midgame(phase="roll", hexes=hexes))
    after, events = before.copy(), []
    RULES.apply(after, 0, RULES.read_move("roll"), WrittenChance(tuple(dice.split())), events)
    seen = [{**event.seen_by(2), "n": number} for event in events]
    return {"before": as_match(before, 2), "events": seen, "after": as_match(after, 2, number), "pace": pace}


def test_the_stage_grows_with_the_cost(site, visit):
    page = open_offline_board(site, visit)
    cases = [rolled(dice) for dice in ("3 3 3 4", "3 3 6 6", "2 2 6 6", "3 3 2 6", "2 2 4 5")]
    plain = {**cases[0], "events": [e for e in cases[0]["events"] if "catastrophe" not in e]}
    cases += [plain, rolled("2 2 4 5", pace=2)]
    missed, no_city, empty_land, others, own, plain, slow = page.evaluate(STAGINGS, json.dumps(cases))

    assert missed == {"paused": plain["paused"], "line": "Earthquake on 7: no harm.", "card": None}
    assert no_city == {"paused": plain["paused"], "line": "Earthquake on 12: no harm.", "card": None}
    assert (empty_land["card"], "loses its number chip" in empty_land["line"]) == (None, True)
    assert (others["card"], own["card"]) == ("Earthquake", "Your loss")
    assert plain["paused"] < empty_land["paused"] < others["paused"]
    assert slow["paused"] == 2 * own["paused"]


def test_later_catastrophes_do_not_replace_the_players_own_losses(site, visit):
    page = open_offline_board(site, visit)
    moves = [rolled(dice, number=n) for n, dice in enumerate(("2 2 4 5", "3 3 2 6", "1 1 3 4", "5 5 4 5"), 1)]
    titles = page.evaluate(IN_A_ROW, json.dumps(moves))

    assert titles == ["Your loss", "Your loss", "Your loss", "Your 2 losses"]
    expect(page.locator(".ct-report h3")).to_have_text(["Tornado", "Drought"])
    page.locator(".ct-report").get_by_role("button", name="Close").click()
    expect(page.locator(".ct-report")).to_be_hidden()


def test_a_loss_waits_for_a_player_who_is_away_until_it_is_dismissed(site, visit):
    roller = Player(site, fresh_name("Bjorn"))
    position = midgame(phase="roll", turn=1)
    others = [roller.name, fresh_name("Freya"), fresh_name("Leif")]
    match, names = prepare(site, position, "1 roll = 3 3 2 6", others=others, clock="daily")
    play(roller, f"/matches/{match}/", "roll", "end")
    player = sit(visit, match, names[0], PHONE)
    page = player.page

    expect(player.report).to_contain_text(f"A city of {names[0]} becomes a settlement.")
    page.reload()
    expect(player.report.get_by_role("heading", level=2)).to_have_text("Your loss")
    screenshot(page, "catan-own-losses-phone")
    assert_accessible(page)

    page.get_by_role("button", name="Statistics").click()
    rolls = page.locator('[data-key="dice"] .ct-value')
    expect(rolls).to_have_text([str(int(total == 6)) for total in range(2, 13)])
    expect(page.locator('[data-key="income"] tbody tr').first.locator("td")).to_have_text([*"020002"])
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
