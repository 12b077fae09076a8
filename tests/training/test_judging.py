"""Any winning line is accepted, and no line that needs luck or a rival's help."""

import orjson
import pytest

from catan.game import GAME as CATAN
from ravens.game import GAME as RAVENS
from training.puzzles.judging import judge


def catan(hand, rival=None, **own):
    """Seat 0 has two points of the three that it needs."""
    position = {
        "options": {"target": 3},
        "hexes": {"D4": "forest 8", "D2": "fields 5", "B2": "hills 4"},
        "robber": "D4",
        "phase": "build",
        "players": [
            {"settlements": ["D4:12", "D4:6"], "hand": hand, **own},
            {"settlements": ["D2:10"], "hand": rival or {}},
        ],
    }
    return orjson.dumps({"position": position})


def rest(game, line, *moves):
    return judge(game, line, moves)["rest"]


@pytest.mark.parametrize("corner", ["D4:12", "D4:6"])
def test_each_way_to_win_counts_also_with_a_detour(corner):
    line = catan({"wool": 8, "grain": 2, "ore": 2})
    assert rest(CATAN, line, "bank wool ore", f"city {corner}") == []
    assert rest(CATAN, line, "bank wool wood", "bank wool ore", f"city {corner}") == []
    assert rest(CATAN, line, "bank wool wood", "bank wool wood") is None


def test_a_bought_card_is_never_the_lucky_one():
    assert rest(CATAN, catan({"wool": 5, "grain": 2, "ore": 2}), "buy") is None


@pytest.mark.parametrize(("rival", "wins"), [({"ore": 9, "wood": 1}, False), ({"ore": 9, "wool": 1}, True)])
def test_a_theft_wins_only_if_every_card_would_do(rival, wins):
    line = catan({"wool": 3, "grain": 2, "ore": 2}, rival, cards=["knight"])
    assert (rest(CATAN, line, "knight", "robber D2 1") is not None) == wins


def test_rivals_decline_offers_and_the_puzzle_goes_on():
    judged = judge(CATAN, catan({"wool": 4, "grain": 2, "ore": 2}, {"ore": 5}), ["offer wool for ore"])
    assert [(frame["seat"], frame["move"]) for frame in judged["frames"][1:]] == [(1, "decline")]
    assert judged["rest"][0] == "bank wool ore"


def test_drawn_cards_never_bring_a_raven_home():
    players = [{"raven": "S2", "hand": ["extra/loop", "wheat"]}, {}]
    line = orjson.dumps({"position": {"row": ["forest/snow", "river/mountain"], "players": players}})
    judged = judge(RAVENS, line, ["extra", "draw flight", "draw flight"])
    assert judged["rest"] is None
