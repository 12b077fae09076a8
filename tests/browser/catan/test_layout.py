"""Nothing lies over the map, and a finger need not hit a target exactly."""

import json
import math
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from catan.engine import RULES
from games.chance import SeededChance, WrittenChance
from tests.browser.catan.offline_board import as_match, events_seen, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame, six_seats
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, TOUCH, screenshot
from tests.catan.random_play import SEEDS, random_game

COMMON_SCENES = {
    "setup",
    "roll",
    "discard",
    "robber",
    "build",
    "trade",
    "trade answering",
    "own loss",
    "harmless",
}
FURTHER_SCENES = {2: set(), 4: {"refuge", "gold", "roadbuilding"}, 6: {"build paired"}}

# Shows a scene, opens all that the player can open in it, and lists whatever is covered or cut off.
FAULTS = """async (text) => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const press = (element) => element?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const meet = (a, b) =>
        Math.min(b.right - a.left, a.right - b.left, b.bottom - a.top, a.bottom - b.top) > 1;
    const check = async (what) => {
        // The camera fits the map to its frame before the next paint.
        const frame = document.querySelector(".ct-frame");
        await new Promise((done) => {
            const observer = new ResizeObserver(() => done(observer.disconnect()));
            observer.observe(frame.parentElement);
        });
        // The smallest phones have no room for a trade, the prices and the map. A trade has no targets.
        if (innerHeight < 700 && document.querySelector(".ct-panel-trade")) return;
        const room = frame.getBoundingClientRect();
        if (Math.min(room.width, room.height) < 60) faults.push(`${what}: the map has no room`);
        const covers = all(".ct-board > :not(.ct-frame), .ct-notices *, .ct-warning, #skip")
            .filter((element) => element.checkVisibility({ visibilityProperty: true }))
            .filter((element) => !element.closest(".ct-report > div"))
            .map((element) => [element.getAttribute("class"), element.getBoundingClientRect()]);
        for (const thing of all(".ct-pieces > g, .ct-target > .ct-glow, .ct-tiles .ct-chip")) {
            const box = thing.getBoundingClientRect();
            const name = thing.closest("[data-key]").dataset.key;
            const across = Math.min(box.left - room.left, room.right - box.right);
            const down = Math.min(box.top - room.top, room.bottom - box.bottom);
            if (Math.min(across, down) < -1) faults.push(`${what}: ${name} is cut off`);
            for (const [cover, area] of covers)
                if (meet(box, area)) faults.push(`${what}: ${cover} covers ${name}`);
        }
    };
    document.getElementById("skip").hidden = false;
    for (const { name, before, events, after } of JSON.parse(text)) {
        const board = await freshBoard();
        board.render(before);
        if (events) {
            await board.animate(events, after);
            board.render(after);
        }
        await check(name);
        const openers = all(':is(.ct-build, .ct-action[data-key="trade"])[aria-disabled="false"]');
        for (const opener of [null, ...openers]) {
            press(opener);
            const target = document.querySelector(".ct-target");
            press(target ?? document.querySelector('.ct-hexes [data-place="D4"]'));
            await check(`${name}, ${opener?.dataset.key ?? "a place"}`);
        }
    }
    return faults;
}"""


@cache
def scenes(*seat_counts):
    """For each layout: each phase, a spectator's view, and doubles of each cost."""
    found = {}
    for steps in map(random_game, SEEDS):
        if len(steps[0].before.seats) not in seat_counts:
            continue
        # A third of the way through, much is built and little has sunk.
        for step in steps[len(steps) // 3 :] + steps[: len(steps) // 3]:
            before, seat = step.before, step.seat
            layout = before.options.layout
            if not before.options.catastrophes:
                found.setdefault((f"classic {layout}", "build"), (step, seat, False))
                continue
            role = " answering" if RULES.is_answering(before, seat) else ""
            role += " paired" if before.paired else ""
            found.setdefault((layout, before.phase + role), (step, seat, False))
            found.setdefault((layout, "spectator"), (step, None, False))
            for roll in (event.public for event in step.events if event.type == "catastrophe"):
                cost = "own loss" if seat in roll["affected"] else "harmless" if roll["harmless"] else "other"
                found.setdefault((layout, cost), (step, seat, True))
    if 4 in seat_counts:
        # Random players never get to build at a gold field.
        gold = RULES.read_position(midgame(phase="roll"))
        RULES.apply(gold, 0, RULES.read_move("roll"), WrittenChance(("2", "2")))
        found["island", "gold"] = (step._replace(before=gold), 0, False)
    assert {name for _, name in found} >= COMMON_SCENES | FURTHER_SCENES[max(seat_counts)]
    return [
        {
            "name": " ".join(key),
            "before": as_match(step.before, seat),
            **({"events": events_seen(step, seat), "after": as_match(step.after, seat, 1)} if played else {}),
        }
        for key, (step, seat, played) in found.items()
    ]


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE, DESKTOP], ids=["small", "phone", "desktop"])
@pytest.mark.parametrize("seat_counts", [(2,), (3, 4), (5, 6)], ids=["two", "four", "six"])
def test_nothing_covers_a_piece_or_a_target_in_any_phase(site, visit, seat_counts, viewport):
    # The page's own match only gives the board its room, which depends on the number of seat panels.
    position = six_seats() if 6 in seat_counts else midgame(seats=max(seat_counts))
    page = open_offline_board(site, visit, position, viewport=viewport)
    faults = page.evaluate(FAULTS, json.dumps(scenes(*seat_counts)))
    assert not faults, "\n".join(faults[:20])


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_picks_the_nearest_target_and_a_small_map_zooms_to_it(site, visit):
    match, names = prepare(site, midgame(hand(grain=2, ore=3)))
    player = sit(visit, match, names[0], SMALL_PHONE, **TOUCH)
    page, target = player.page, player.target("A1:4")
    player.button("city").tap()
    x, y = centre_of(target)
    width = target.bounding_box()["width"]
    assert width < 2 * 20

    page.wait_for_timeout(500)  # The click guard ignores a target that has only just appeared.
    page.touchscreen.tap(x + 20, y)
    expect(target).to_have_attribute("aria-pressed", "true")
    assert target.bounding_box()["width"] > 1.5 * width
    assert math.dist(centre_of(target), (x, y)) < 12
    screenshot(page, "catan-zoomed-to-choice")

    player.send(player.bubble.get_by_role("button", name="Build"))
    expect(player.piece("city", "A1:4")).to_be_visible()
    expect(page.locator(".ct-zoomed")).to_have_count(0)


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE], ids=["small", "phone"])
def test_a_finger_can_pick_among_the_corners_of_the_large_board(site, visit, viewport):
    options = RULES.check_options({"size": "large", "catastrophes": True, "layout": "island"})
    match, names = prepare(site, RULES.write_position(RULES.start(6, options, SeededChance(Random(1)))))
    player = sit(visit, match, names[0], viewport, **TOUCH)
    page, missed, meant = player.page, player.target("E4:4"), player.target("E4:6")
    page.wait_for_timeout(500)  # The click guard ignores a target that has only just appeared.
    page.touchscreen.tap(*centre_of(missed))
    expect(missed).to_have_attribute("aria-pressed", "true")
    screenshot(page, f"catan-large-choice-{viewport['width']}")
    assert math.dist(centre_of(missed), centre_of(meant)) >= 25

    page.wait_for_timeout(500)
    page.touchscreen.tap(*centre_of(meant))
    player.send(player.bubble.get_by_role("button", name="Build"))
    expect(player.piece("settlement", "E4:6")).to_be_visible()


def test_one_board_draws_both_sizes_in_turn(site, visit):
    page = open_offline_board(site, visit)
    standard, large = (as_match(RULES.read_position(each), 0) for each in (midgame(), six_seats()))
    draw = """async (matches) => {
        const board = await freshBoard();
        for (const match of matches) board.render(match);
        const drawn = document.querySelectorAll(".ct-hexes > *, .ct-tiles > *, .ct-pieces > *");
        return [...drawn].map((element) => `${element.dataset.key} ${element.getAttribute("transform")}`);
    }"""
    for first, second, count in ((standard, large, 52), (large, standard, 37)):
        assert page.evaluate(draw, [first, second]) == page.evaluate(draw, [second])
        expect(page.locator(".ct-hexes > *")).to_have_count(count)
