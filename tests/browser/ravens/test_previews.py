"""What the board previews and predicts is what the engine then does."""

import json
from collections import Counter
from random import Random

from playwright.sync_api import expect

from games.chance import QuickChance
from ravens.engine.actions.loki import board_after
from ravens.engine.rules import RULES
from tests.browser.pages import PHONE, screenshot
from tests.browser.ravens import player as ravens
from tests.browser.ravens.random_positions import open_board, random_states, shown_to

# For each move: the terrain that the preview paints along the path, and the prediction after sending it.
PREVIEW = """async (text) => {
  const { predict, rearranged } = await import("/static/ravens/js/predict.js");
  const { spaceSpot } = await import("/static/ravens/js/path/geometry.js");
  const painted = (view) => {
    const halves = [...document.querySelectorAll(".rv-land:not(.leaving)")]
      .sort((a, b) => getComputedStyle(b).zIndex - getComputedStyle(a).zIndex)
      .flatMap((card) => [...card.querySelectorAll("span")])
      .map((half) => ({ terrain: half.dataset.art, box: half.getBoundingClientRect() }));
    const origin = board.path.element.getBoundingClientRect();
    return view.players[0].path.map((space) => {
      const { x, y } = board.path.layout.point(spaceSpot(space));
      const [across, down] = [x + origin.x, y + origin.y];
      return halves.find(({ box }) =>
        box.left < across && across < box.right && box.top < down && down < box.bottom)?.terrain;
    });
  };
  return JSON.stringify(JSON.parse(text).flatMap((position) => position.moves.map((move) => {
    show(position, move in position.view.you.previews ? { action: move.split(" ")[0], move } : {});
    const ghost = document.querySelector(".rv-raven.ghost")?.dataset;
    const { view, legal } = predict(position, move);
    return { painted: painted(rearranged(position.view, move)), ghost: { ...ghost }, view, legal };
  })));
}"""


def terrain_along(view):
    return [view["spaces"][space] for space in view["players"][0]["path"]]


def after(state, seat, text):
    state, events = state.copy(), []
    RULES.apply(state, seat, RULES.read_move(text), QuickChance(Random(0)), events)
    return state, events


def kind_of(state, seat, move):
    """The move's action, and whether it makes cards overlap or ends their overlap."""
    covered = board_after(state.board, seat, move).layout.covered
    return move.action, len(covered) != len(state.board.layout.covered)


def sample_moves(seeds, each):
    """Up to `each` moves of every kind, spread over the matches, with their states and seats."""
    found = {}
    for seed in seeds:
        for state, seat in random_states(seed):
            for move in RULES.legal(state, seat):
                found.setdefault(kind_of(state, seat, move), []).append((state, seat, RULES.write_move(move)))
    return {kind: Random(0).sample(moves, min(each, len(moves))) for kind, moves in found.items()}


def assert_predicted(predicted, legal, state, seat, text):
    actual = RULES.view(state, seat)
    assert terrain_along(predicted) == terrain_along(actual)
    for ours, theirs in zip(predicted["players"], actual["players"], strict=True):
        # The spaces beyond a removed card keep their names until the server answers.
        named = () if text.startswith("remove") else ("raven", "path")
        for key in ("flown", "left", "runs", "hand", "piles", *named):
            assert ours[key] == theirs[key], key
        assert Counter(ours["discards"] + ours["spent"]) == Counter(theirs["discards"] + theirs["spent"])
    assert set(legal) <= set(RULES.legal_texts(state, seat))
    if not text.startswith("draw"):
        assert Counter(predicted["you"]["hand"]) == Counter(actual["you"]["hand"])


def test_previews_and_predictions_agree_with_the_engine_in_random_play(site, visit):
    samples = sample_moves(range(6), each=15)
    assert {("lay", True), ("slide", True), ("remove", True), ("back", False)} <= samples.keys()
    cases = [case for moves in samples.values() for case in moves]
    positions = [{**shown_to(state, seat), "moves": [text]} for state, seat, text in cases]
    results = json.loads(open_board(site, visit).evaluate(PREVIEW, json.dumps(positions)))

    for (before, seat, text), result in zip(cases, results, strict=True):
        state, _ = after(before, seat, text)
        if state.race != before.race:
            continue
        actual = RULES.view(state, seat)
        assert result["painted"] == terrain_along(actual), (text, RULES.write_position(before))
        if text.split()[0] in ("fly", "forward", "back"):
            assert result["ghost"]["space"] == actual["players"][int(result["ghost"]["seat"])]["raven"]
        assert_predicted(result["view"], result["legal"], state, seat, text)


ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]


def test_a_removal_that_brings_the_other_raven_home_says_so(site, visit):
    players = [{"raven": "N3", "hand": ["rotate/remove"]}, {"raven": "N2"}]
    player = ravens.sit(site, visit, {"row": ROW, "players": players}, viewport=PHONE)
    player.choose("rotate/remove", "remove", "card 4")
    expect(player.tray).not_to_contain_text("home")
    player.target("card 1").click()
    expect(player.tray).to_contain_text("home! You lose the race.")
    screenshot(player.page, "ravens-removal-brings-home")
    player.button("Confirm").click()
    expect(player.page.locator("#log")).to_contain_text("is home!")
    assert player.fetch_match()["places"] == [2, 1]
