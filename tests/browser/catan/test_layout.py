"""Nothing lies over the map, and a finger need not hit a target exactly."""

import json
import math
from functools import cache

import pytest
from playwright.sync_api import expect

from catan.engine import RULES
from games.chance import WrittenChance
from tests.browser.catan.offline_board import as_match, events_seen, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import DESKTOP, PHONE, screenshot
from tests.catan.random_play import SEEDS, random_game

SMALL_PHONE = {"width": 360, "height": 560}
TOUCH = {"has_touch": True, "is_mobile": True}
PHASES = {"setup", "refuge", "roll", "discard", "robber", "gold", "build", "roadbuilding", "trade"}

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
def scenes():
    """For each layout: each phase, a spectator's view, and doubles of each cost."""
    found = {}
    for seed in SEEDS:
        steps = random_game(seed)
        # A third of the way through, much is built and little has sunk.
        for step in steps[len(steps) // 3 :] + steps[: len(steps) // 3]:
            before, seat = step.before, step.seat
            layout = before.options.layout
            if not before.options.catastrophes:
                found.setdefault((f"classic {layout}", "build"), (step, seat, False))
                continue
            role = " answering" if RULES.is_answering(before, seat) else ""
            found.setdefault((layout, before.phase + role), (step, seat, False))
            found.setdefault((layout, "spectator"), (step, None, False))
            for roll in (event.public for event in step.events if event.type == "catastrophe"):
                cost = "own loss" if seat in roll["affected"] else "harmless" if roll["harmless"] else "other"
                found.setdefault((layout, cost), (step, seat, True))
    # Random players never get to build at a gold field.
    gold = RULES.read_position(midgame(phase="roll"))
    RULES.apply(gold, 0, RULES.read_move("roll"), WrittenChance(("2", "2")))
    found["island", "gold"] = (step._replace(before=gold), 0, False)
    assert {name for _, name in found} >= PHASES | {"own loss", "harmless", "trade answering"}
    return [
        {
            "name": " ".join(key),
            "before": as_match(step.before, seat),
            **({"events": events_seen(step, seat), "after": as_match(step.after, seat, 1)} if played else {}),
        }
        for key, (step, seat, played) in found.items()
    ]


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE, DESKTOP], ids=["small", "phone", "desktop"])
def test_nothing_covers_a_piece_or_a_target_in_any_phase(site, visit, viewport):
    page = open_offline_board(site, visit, viewport=viewport)
    faults = page.evaluate(FAULTS, json.dumps(scenes()))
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
