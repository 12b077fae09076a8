"""A double click or double tap on any control does no more than a single one.

Each situation names what its controls must have sent, which shows that the search completed each move.
"""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.catan import player as catan
from tests.browser.catan.positions import hand, midgame
from tests.browser.gestures.engine_board import EngineBoard
from tests.browser.gestures.every_control import BOARD, EveryControl
from tests.browser.pointer import DEVICES
from tests.browser.ravens import player as ravens
from tests.browser.shell import DEAL, ROW, expect_status, play
from tests.harness import prepared
from tests.harness.players import Player, fresh_name

pytestmark = pytest.mark.parametrize("gesture", DEVICES)

SHELL = "body > :not(main), main > :not(.board-area), .board-area > :not(#board)"


def holding(*cards, **keys):
    return {"row": ROW, "players": [{"hand": list(cards)}, {"raven": "S1"}], **keys}


# The verbs that must be sent, a position, and the lines that are played first.
RAVENS = [
    ("draw", {**DEAL, "race": 2}),
    ("fly end", holding("forest", "snow", "snow")),
    ("forward back rotate remove", holding("forward/back", "rotate/remove")),
    ("swap slide extra loop", holding("swap/slide", "extra/loop")),
    ("lay", holding("wheat", "wheat", "extra/loop"), "0 loop"),
    ("draw", holding("wheat"), "0 end"),
    ("discard", holding(*["wheat"] * 4, *["snow"] * 5, phase="discard")),
]
NO_BUILDINGS = {"settlements": [], "cities": []}
RICH = {**hand(wood=6, brick=6, wool=6, grain=6, ore=6), "roads": ["C3:5", "A2:7", "C2:7", "C5:5", "C5:3"]}
VICTIMS = [{**hand(ore=1), "settlements": [corner]} for corner in ("A1:4", "B2:4")]
TRADERS = midgame(hand(wood=4), hand(ore=2), hand(ore=2), hand(ore=2))
ASKED = midgame(hand(wood=4), hand(ore=2), turn=1)
CATAN = [
    ("settle", midgame(*[{**NO_BUILDINGS, "roads": []}] * 4, phase="setup")),
    ("road", midgame(*[{**NO_BUILDINGS, "roads": []}] * 4, phase="setup"), "0 settle C3:4"),
    ("roll knight", midgame({"cards": ["knight", "point"]}, phase="roll")),
    ("discard", midgame(hand(wood=9), phase="discard", owed=[3, 0, 0, 0])),
    ("robber", midgame(NO_BUILDINGS, *VICTIMS, phase="robber")),
    ("take", midgame(phase="gold", owed=[2, 0, 0, 0])),
    ("road", midgame(phase="roadbuilding")),
    ("settle", midgame(NO_BUILDINGS, phase="refuge")),
    ("road city buy irrigate afforest vaccinate dike offer end", midgame(RICH)),
    ("roadbuilding plenty monopoly", midgame({"cards": ["roadbuilding", "plenty", "monopoly"]})),
    ("accept decline counter", ASKED, "1 offer ore for wood"),
    ("decline counter", ASKED, "1 offer ore for any"),
    ("confirm withdraw", TRADERS, "0 offer wood for ore", "1 counter ore for wood wood", "2 accept"),
    ("", midgame(phase="roll"), "0 roll = 1 1 4 5"),
    ("", midgame(hand(wood=1), turn=1)),
]


def explore_board(board, controls, situations):
    missed = []
    for verbs, *start in situations:
        sent = controls.explore(partial(board.start, *start), BOARD)
        # A panel with the same buttons may hold another kind of offer next time.
        controls.pressed = {kind for kind in controls.pressed if " panel " not in kind}
        missed += set(verbs.split()) - {move.split()[0] for move in sent}
    assert missed == []


def test_ravens(site, visit, gesture):
    player = ravens.sit(site, visit, holding("forest"), **DEVICES[gesture])
    explore_board(EngineBoard(player.page, "ravens"), EveryControl(player.page, gesture), RAVENS)


def test_catan(site, visit, gesture):
    match, names = catan.prepare(site, midgame())
    player = catan.sit(visit, match, names[0], **DEVICES[gesture])
    board, controls = EngineBoard(player.page, "catan"), EveryControl(player.page, gesture)
    explore_board(board, controls, CATAN)
    # The button of the loss report, and the choice of the robber's victim.
    assert {"dismiss", "rob"} <= {word for kind in controls.pressed for word in kind.split()}

    # Repeated presses on the steppers do not happen upon a draft that the bank takes.
    def draft_for_the_bank():
        board.start(midgame(hand(wood=4)))
        player.in_hand("wood").dispatch_event("click")
        player.panel.locator('[data-key="get ore"]').dispatch_event("click")

    assert any(move.startswith("bank ") for move in controls.explore(draft_for_the_bank, BOARD))


def test_the_shell(site, visit, gesture):
    astrid = Player(site, fresh_name("astrid"))
    page = visit("/healthz", name=astrid.name, **DEVICES[gesture])
    controls = EveryControl(page, gesture)

    def open_match(*, own=(), rivals=(), suffix=""):
        """`own` and `rivals` are the requests that each player makes first."""
        bjorn = Player(site, fresh_name("bjorn"))
        names = [astrid.name, bjorn.name]
        match = site.call(prepared.make_match, "ravens", names, holding("forest"), clock="daily")
        address = f"/matches/{match}/"
        play(astrid, address, "end")
        for player, routes in ((astrid, own), (bjorn, rivals)):
            for route in routes:
                player.post(f"{address[1:]}{route}/")
        page.goto(address + suffix)
        expect(page.locator(".rv-board")).to_be_visible()

    def open_waiting_room():
        match = astrid.post("matches/", game="ravens", seats=["me", "open"])
        page.goto(f"/matches/{match['id']}/")
        expect_status(page, "open")

    for routes, restore in (
        ("resign pause", open_match),
        ("pause", partial(open_match, rivals=["pause"])),
        ("pause", partial(open_match, own=["pause"])),
        ("resume", partial(open_match, own=["pause"], rivals=["pause"])),
        ("rematch", partial(open_match, rivals=["resign"])),
        ("", partial(open_match, rivals=["resign"], suffix="replay/")),
        ("", open_waiting_room),
    ):
        sent = controls.explore(restore, SHELL)
        assert set(routes.split()) <= {request.split("/")[-2] for request in sent}
