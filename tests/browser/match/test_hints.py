"""Hints and reviews can name any move, so each board must be able to put each kind into words."""

import pytest
from playwright.sync_api import expect

from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import screenshot
from tests.harness import prepared
from tests.harness.players import Player

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat", "river/forest"]
LOKI = ["forward/back", "rotate/remove", "swap/slide", "extra/loop"]
RICH = {
    **hand(wood=4, brick=2, wool=3, grain=2, ore=3),
    "cards": ["knight", "roadbuilding", "plenty", "monopoly"],
}
RAVENS = {"row": ROW, "players": [{"hand": [*LOKI, "forest", "snow", "snow"]}, {"raven": "S1"}]}
OFFER = {
    "give": {"wool": 1},
    "get": {"wood": 1},
    "answers": [None, None, {"answer": "decline"}, {"answer": "decline"}],
}


@pytest.mark.parametrize(
    ("game", "position", "played", "unlisted", "kinds"),
    [
        ("ravens", RAVENS, [], [], 10),
        ("ravens", RAVENS, ["loop"], [], 1),
        ("ravens", RAVENS, ["end"], [], 1),
        ("ravens", RAVENS, ["end", *["draw flight"] * 3], [], 1),
        ("catan", midgame(RICH), [], ["offer wood for ore"], 14),
        ("catan", midgame(RICH), ["knight"], [], 1),
        ("catan", midgame(RICH, phase="discard"), [], [], 1),
        ("catan", midgame(phase="gold", owed=[2, 0, 0, 0]), [], [], 1),
        (
            "catan",
            midgame(RICH, hand(wool=1), phase="trade", turn=1, offer=OFFER),
            [],
            ["counter wood for ore"],
            3,
        ),
    ],
)
def test_every_kind_of_move_can_be_shown(site, visit, game, position, played, unlisted, kinds):
    player = Player(site)
    seats = [player.name, *["bot:easy"] * (len(position["players"]) - 1)]
    route = f"matches/{site.call(prepared.make_match, game, seats, position, clock='daily')}/"
    for version, move in enumerate(played):
        player.post(f"{route}moves/", move=move, version=version)
    moves = {move.split()[0]: move for move in player.get(route)["legal"] + unlisted}
    assert len(moves) >= kinds
    page, hint = visit(f"/{route}", name=player.name), {"version": len(played)}
    page.route("**/hint/", lambda request: request.fulfill(json=hint))
    sentences = set()
    for verb, move in moves.items():
        hint["move"] = move
        page.evaluate("document.querySelectorAll('.toasts .message').forEach((toast) => toast.remove())")
        page.get_by_role("button", name="Hint").click()
        told = page.locator(".toasts .message", has_text="Hint: ")
        expect(told).not_to_contain_text("undefined")
        sentences.add(told.inner_text())
        screenshot(page, f"hint-{game}-{verb}")
    assert len(sentences) == len(moves)
