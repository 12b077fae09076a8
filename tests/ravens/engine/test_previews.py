"""A preview says who comes home and what follows, as playing the move does."""

from random import Random

import pytest

from games.chance import QuickChance
from ravens.engine.rules import RULES

ROW = ["forest/snow", "wheat/mountain", "snow/river"]
HAND = ["forward/back", "rotate/remove", "swap/slide", "snow", "forest", "forest"]


def played(state, text):
    """The seats that the move brings home, and the result for seat 0."""
    state, events = state.copy(), []
    RULES.apply(state, 0, RULES.read_move(text), QuickChance(Random(0)), events)
    home = [event.revealed()["seat"] for event in events if event.type == "home"]
    if not home:
        return None, None
    if places := RULES.places(state):
        return home, "win" if places[0] == 1 else "loss"
    return home, "tie" if state.race == 2 else "last_turn"


@pytest.mark.parametrize("starter", [0, 1])
def test_arrivals_are_previewed(starter):
    seen = set()
    for mine in ("N3", "S3", "S2"):
        for theirs in ("S3", "N2"):
            for cards in (4, 5, 6):
                players = [{"raven": mine, "hand": HAND}, {"raven": theirs, "hand": HAND[:cards]}]
                state = RULES.read_position({"row": ROW, "players": players, "starter": starter})
                for text, preview in RULES.private_view(state, 0)["previews"].items():
                    assert (preview.get("home"), preview.get("result")) == played(state, text), text
                    seen.add(preview.get("result"))
    assert seen == {None, "last_turn", "loss", "win", "tie"}
