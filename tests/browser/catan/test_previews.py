"""Every preview and prediction is compared with what the engine then does, in seeded random play."""

import json
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from catan.engine import RULES
from catan.engine.actions.building import roads_left
from catan.engine.actions.production import claims_on
from catan.engine.board.board import DOTS
from catan.engine.board.geometry import (
    HEX_NAMES,
    HEX_SIDES,
    SIDE_NAMES,
    corners_of_hexes,
    indices_in,
)
from catan.engine.cards import ONE
from catan.engine.catastrophes.effects import roll_catastrophe
from catan.engine.catastrophes.reclamation import dike_sites
from games.chance import SeededChance, WrittenChance
from tests.browser.catan.offline_board import events_seen, open_offline_board
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import screenshot
from tests.browser.shell import choose_from_menu
from tests.catan.random_play import SEEDS, random_game

PER_KIND = 25
STOCKS = ({}, {"stock_tiles": {}}, {"stock_chips": []})
SECOND_ROLLS = [(1, second) for second in range(1, 7)] + [(6, second) for second in range(2, 7)]

SHOWN = """async (text) => {
    const { predictEvents } = await catanModule("state/predict");
    const { applyEvents } = await catanModule("state/apply-events");
    return JSON.stringify(JSON.parse(text).map(({ view, move, events }) => (
        { predicted: predictEvents(move, view), animated: applyEvents(view, events) }
    )));
}"""
PREVIEWS = """async (text) => {
    const { preview } = await catanModule("map/preview");
    const { hexInfo } = await catanModule("map/hex-info");
    return JSON.parse(text).map(({ view, moves }) => moves.map((move) => {
        const [verb, place] = move.split(" ");
        const nodes = verb === "hex" ? hexInfo(view, place, host) : preview({ verb, place }, { view, host });
        return nodes.filter(Boolean).map((node) => node.textContent).join("\\n");
    }));
}"""


def sample(kind_of):
    """Up to `PER_KIND` steps of each kind, from all the random games."""
    kinds = {}
    for seed in SEEDS:
        for step in random_game(seed):
            kinds.setdefault(kind_of(step), []).append(step)
    kinds.pop(None, None)
    return [step for steps in kinds.values() for step in Random(0).sample(steps, min(PER_KIND, len(steps)))]


def visible(view, step):
    """The part of a view that the board draws while a move is animated."""
    playing = step.before.phase != "setup" and step.after.phase != "over"
    shuffled = any(event.public.get("reshuffled") for event in step.events)
    lists = ("settlements", "cities", "vaccinated", "roads", "dikes")
    return {
        "tiles": {name: (tile["terrain"], tile["chip"]) for name, tile in view["hexes"].items()},
        "harbours": view["harbours"],
        "pieces": [{key: sorted(player[key]) for key in lists} for player in view["players"]],
        "counts": [(player["hand_size"], player["card_count"]) for player in view["players"]],
        "own": (view["you"]["hand"], sorted(view["you"]["cards"] + view["you"]["fresh"])),
        **{key: view[key] for key in ("robber", "longest_road", "largest_army")},
        # Set-up has no event for a change of turn.
        "turn": [view[key] for key in ("turn", "roller", "paired")] if playing else None,
        "dice_left": None if shuffled else view["dice_left"],
    }


def legal_moves(state, seat, *verbs):
    return [move for move in RULES.legal_texts(state, seat) if move.split()[0] in verbs]


def after_move(state, seat, move):
    after, events = state.copy(), []
    RULES.apply(after, seat, RULES.read_move_for(state, move), SeededChance(Random(0)), events)
    return after, events


def cards_in_36_rolls(state, seat, hexes):
    state = state.copy()
    state.claims = {}
    return sum(
        DOTS[number] * due
        for number in range(2, 13)
        for hex_, claimant, _, due in claims_on(state, number)
        if claimant == seat and hex_ in hexes
    )


def after_catastrophe(state, face, dice):
    after = state.copy()
    roll_catastrophe(after, face, WrittenChance(tuple(map(str, dice))), None)
    return after


def check_building(state, seat, move, text):
    after, _ = after_move(state, seat, move)
    verb, place = move.split()
    # A city's preview counts its settlement's cards too.
    bare = state.copy()
    bare.settlements[seat] &= ~(1 << state.board.grid.corner_by_name[place])

    def gain(hexes):
        return cards_in_36_rolls(after, seat, hexes) - cards_in_36_rolls(bare, seat, hexes)

    blocked = gain([state.robber])
    assert f"About {gain(state.board.grid.hexes)} card" in text
    assert f"The robber blocks {blocked} of" in text if blocked else "robber" not in text
    harbours = [
        each for each in state.board.harbours if each.corners >> state.board.grid.corner_by_name[place] & 1
    ]
    assert text.count("Harbour:") == len(harbours)
    return [verb, *["two harbours"] * (len(harbours) > 1), *["blocked corner"] * (blocked > 0)]


def check_dike(state, seat, move, text):
    after, events = after_move(state, seat, move)
    raised = [event for event in events if event.type == "reclaim"]
    lost = len(state.board.harbours) - len(after.board.harbours)
    assert ("raises new land" in text, "raises 2 hexes" in text) == (len(raised) == 1, len(raised) == 2)
    assert text.count("destroys a harbour") == lost
    if not raised:
        shut = after.board.land_sides | after.built_sides
        new = after.built_sides & ~state.built_sides
        needed = sorted((sides & ~shut).bit_count() for sides in HEX_SIDES if sides & new)
        assert text.endswith(f" {' and '.join(map(str, needed))}.")
    return [f"dike raising {len(raised)}", *["dike on a harbour"] * lost]


def check_vaccination(state, seat, move, text):
    city = 1 << state.board.grid.corner_by_name[move.split()[1]]
    safe = all(after_catastrophe(state, 6, dice).cities[seat] & city for dice in SECOND_ROLLS)
    assert ("of no use for now" in text) == safe
    return [f"vaccination, safe: {safe}"]


def check_robber(state, seat, move, text):
    place = move.split()[1]
    victim = move.split()[2:]
    for other in state.seats:
        present = bool(state.buildings(other) & corners_of_hexes(1 << state.board.grid.hex_by_name[place]))
        assert (f"Player {other} has" in text) == present
        assert present or [str(other)] != victim
    return ["robber"]


def check_hex(state, seat, move, text):
    place = move.split()[1]
    rich = state.copy()
    rich.hands[seat], rich.phase, rich.turn = 2 * sum(ONE[:5]), "build", seat
    legal = [other.split() for other in RULES.legal_texts(rich, seat)]
    prices = {len(words) - 2 for words in legal if words[:2] == ["irrigate", place]}
    chip = state.board.chips[state.board.grid.hex_by_name[place]]
    if from_deck := bool(chip and state.options.dice == "deck"):
        left = DOTS[chip] - sum(sum(dice) == chip for dice in state.dice_drawn)
        assert f"deck of dice: {left} of {36 - len(state.dice_drawn)}." in text
    assert ("deck of dice" in text) == from_deck
    reachable = "For that you need" not in text
    assert ("Irrigate it" in text and reachable) == bool(prices)
    assert all(f"any {price} cards" in text for price in prices)
    forest = any(words[:2] == ["afforest", place] for words in legal)
    assert ("Afforestation turns" in text and reachable) == forest
    seen = {
        "irrigation": prices,
        "afforestation": forest,
        "no stock": "stock lacks" in text,
        "deck": from_deck,
    }
    return [name for name, shown in seen.items() if shown]


CHECKS = {
    "settle": check_building,
    "city": check_building,
    "dike": check_dike,
    "vaccinate": check_vaccination,
    "robber": check_robber,
    "hex": check_hex,
}


def states_with_many_dikes():
    """Random players seldom finish a ring of dikes, so here one seat builds nothing else."""
    for seed, seat in product(SEEDS, range(2)):
        state = next(step.after for step in random_game(seed) if step.after.phase == "build")
        random = Random(seed)
        while state.options.catastrophes and roads_left(state, seat) and (sites := dike_sites(state, seat)):
            state = state.copy()
            state.hands[seat], state.turn = sum(ONE[:5]), seat
            yield state, seat
            state, _ = after_move(state, seat, f"dike {SIDE_NAMES[random.choice(indices_in(sites))]}")
            if state.dikes[seat].bit_count() > 4:
                break


@pytest.fixture
def page(site, visit):
    return open_offline_board(site, visit)


def test_predictions_and_animations_show_what_the_engine_does(page):
    steps = sample(lambda step: "damage" if any(e.type == "damage" for e in step.events) else step.move.kind)
    cases = [
        {
            "view": RULES.view(step.before, step.seat),
            "move": RULES.write_move(step.move),
            "events": events_seen(step, step.seat),
        }
        for step in steps
    ]
    assert len({step.move.kind for step in steps}) >= 22
    assert {len(step.before.seats) for step in steps} == {2, 3, 4, 5, 6}
    assert any(step.move.kind == "end" and step.after.paired for step in steps)
    assert any(step.move.kind == "roll" and step.after.dice_drawn for step in steps)
    results = json.loads(page.evaluate(SHOWN, json.dumps(cases)))
    for step, case, shown in zip(steps, cases, results, strict=True):
        assert len(shown["predicted"]) <= len(case["events"])
        for predicted, real in zip(shown["predicted"], case["events"], strict=False):
            expected = {**real, "type": "pay"} if predicted["type"] == "pay" else real
            assert predicted.items() <= expected.items(), case["move"]
        real_view = RULES.view(step.after, step.seat)
        assert visible(shown["animated"], step) == visible(real_view, step), case["move"]


def test_previews_say_what_the_engine_does(page):
    steps = sample(lambda step: step.move.kind if step.move.kind in CHECKS else None)
    cases = [(step.before, step.seat, legal_moves(step.before, step.seat, *CHECKS)) for step in steps]
    assert {len(state.seats) for state, _, _ in cases} == {2, 3, 4, 5, 6}
    prepared = [RULES.read_position(midgame(hand(wool=2, grain=1), **stock)) for stock in STOCKS]
    cases += [(state, 0, legal_moves(state, 0, "vaccinate")) for state in prepared]
    for state, _, moves in cases[: -len(prepared) : 4] + cases[-len(prepared) :]:
        if state.options.catastrophes:
            moves += [f"hex {HEX_NAMES[hex_]}" for hex_ in indices_in(state.board.land)]
    cases += [(state, seat, legal_moves(state, seat, "dike")) for state, seat in states_with_many_dikes()]
    sent = [{"view": RULES.view(state, seat), "moves": moves} for state, seat, moves in cases]

    seen = set()
    for (state, seat, moves), texts in zip(cases, page.evaluate(PREVIEWS, json.dumps(sent)), strict=True):
        for move, text in zip(moves, texts, strict=True):
            seen.update(CHECKS[move.split()[0]](state, seat, move, text))
    assert seen >= {
        *(
            "settle",
            "city",
            "two harbours",
            "blocked corner",
            "robber",
            "irrigation",
            "afforestation",
            "no stock",
            "deck",
        ),
        *("dike raising 0", "dike raising 1", "dike raising 2", "dike on a harbour"),
        *("vaccination, safe: True", "vaccination, safe: False"),
    }


def test_a_dike_warns_of_the_harbour_even_with_one_click_building(site, visit):
    builder = {"dikes": ["A1:3", "A1:1", "A1:11"], **hand(wood=2, brick=2, wool=1, grain=1, ore=3)}
    match, names = prepare(site, midgame(builder))
    player = sit(visit, match, names[0])
    choose_from_menu(player.page, "Settings")
    player.page.get_by_label("Build with one click").check()
    player.page.keyboard.press("Escape")
    counter = player.page.locator('[data-key="dikes A1"]')
    expect(counter).to_have_text("2")

    player.button("dike").click()
    player.send(player.target("A1:9"))
    expect(counter).to_have_text("1")
    player.send(player.button("buy"))
    player.button("dike").click()
    player.target("A1:7").click()
    expect(player.bubble).to_contain_text("This dike raises new land.")
    expect(player.bubble).to_contain_text("This destroys a harbour. Harbour: 2:1 for ore.")
    screenshot(player.page, "catan-dike-on-a-harbour")

    player.button("vaccinate").click(force=True)
    player.expect_toast("Vaccination: Saves a city from one epidemic. You still need")
