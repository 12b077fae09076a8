"""Nothing lies over the path, and a tap beside a small target counts."""

import json
from random import Random

from playwright.sync_api import expect

from ravens.engine.rules import RULES
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, screenshot
from tests.browser.ravens import player as ravens
from tests.browser.ravens.random_positions import open_board, random_states, shown_to

# Shows each position with every kind of choice, and lists what is covered, cut off or out of reach.
FAULTS = """(text) => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({ name: `${element.className} ${element.dataset.key ?? ""}`, element,
      box: element.getBoundingClientRect() }));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = new Set();
  const check = (label) => {
    const frame = board.element.getBoundingClientRect();
    const legal = boxes('.rv-target[aria-disabled="false"]');
    const pieces = [...boxes(".rv-land, .rv-raven"), ...legal];
    const covers = boxes(".rv-tray, .rv-notices > *, .rv-near, .rv-far, .toolbar, #skip, #reconnecting");
    for (const { name, box } of [...pieces, ...boxes(".rv-tray, .rv-notices > *")])
      if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1
        || box.bottom > frame.bottom + 1) faults.add(`${label}: ${name} is cut off`);
    for (const cover of covers) for (const piece of pieces)
      if (overlap(cover.box, piece.box)) faults.add(`${label}: ${cover.name} covers ${piece.name}`);
    for (const { name, element, box } of legal) {
      const hit = (x, y) =>
        document.elementFromPoint(box.left + box.width * x, box.top + box.height * y) === element;
      if (![0.5, 0.25, 0.75].some((x) => [0.5, 0.25, 0.75].some((y) => hit(x, y))))
        faults.add(`${label}: ${name} is out of reach`);
    }
  };
  for (const id of ["skip", "reconnecting"]) document.getElementById(id).hidden = false;
  JSON.parse(text).forEach((position, index) => {
    const { legal, view } = position;
    const loki = view.you.hand.filter((card) => card.includes("/") && legal.includes("end"));
    const moves = new Map(legal.filter((move) => move in view.you.previews)
      .map((move) => [move.split(" ")[0] + view.you.previews[move].result, move]));
    const choices = [...moves.values()].map((move) =>
      ({ action: move.split(" ")[0], move, column: Number(move.split(" ")[1]) || undefined }));
    for (const choice of [{}, ...loki.map((card) => ({ held: `${card}#0` })), ...choices]) {
      show(position, choice);
      check(`${index} ${choice.move ?? choice.held ?? ""}`);
    }
  });
  return [...faults];
}"""


def crowded_positions():
    """Each match's deal and last states, and some states with a Loki card or a loop to play."""
    positions = []
    for seed in range(3):
        states = list(random_states(seed))
        busy = [(state, seat) for state, seat in states if len(RULES.legal(state, seat)) > 8]
        chosen = [states[0], *Random(seed).sample(busy, 5), busy[-1], *states[-2:]]
        positions += [shown_to(state, seat) for state, seat in chosen]
    # The longest texts: a tie's notice, the last turn's, and the warning that the other raven comes home.
    row = RULES.write_position(states[0][0])["row"]
    hand = ["rotate/remove", "swap/slide"]
    for keys, other in (({"race": 2}, "N2"), ({"starter": 1}, "N1")):
        players = [{"raven": "N9", "hand": hand}, {"raven": other}]
        positions.append(shown_to(RULES.read_position({"row": row, "players": players, **keys}), 0))
    return positions


def test_nothing_covers_a_card_a_raven_or_a_target_on_random_boards(site, visit):
    positions = crowded_positions()
    # German has the longest texts.
    page = open_board(site, visit, locale="de")
    for viewport in (SMALL_PHONE, PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        faults = page.evaluate(FAULTS, json.dumps(positions))
        for index, choice in ((0, {}), (6, {}), (-1, {}), (-2, {"action": "remove", "move": "remove 1"})):
            page.evaluate("([position, choice]) => show(position, choice)", [positions[index], choice])
            screenshot(page, f"ravens-random-{viewport['width']}-{index}")
        assert faults == [], viewport


def test_a_tap_beside_a_target_picks_the_nearest_legal_one(site, visit):
    row = RULES.write_position(next(random_states(0))[0])["row"]
    position = {"row": row, "players": [{"raven": "N5", "hand": ["rotate/remove"]}, {}]}
    player = ravens.sit(site, visit, position, viewport=SMALL_PHONE, has_touch=True)
    player.choose("rotate/remove", "rotate")

    def tap_beside(key, pixels, height):
        box = player.target(key).bounding_box()
        player.page.touchscreen.tap(box["x"] - pixels, box["y"] + box["height"] * height)

    tap_beside("card 9", 15, 0.5)
    expect(player.tray).to_contain_text("Rotate card 9.")
    # The raven locks card 5, and card 6 lies above it.
    tap_beside("card 5", 8, 0.2)
    expect(player.tray).to_contain_text("Rotate card 6.")
    tap_beside("card 12", 45, 0.5)
    expect(player.tray).to_contain_text("Rotate card 6.")
