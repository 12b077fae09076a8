import pytest

from catan.engine import RULES
from catan.engine.from_view import state_from_view
from games.rules import BadPosition
from tests.catan.scenario import Scenario

both_kinds = pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("wood for any", {"give": {"wood": 1}, "get": {}, "open": True}),
        ("any for ore", {"give": {}, "get": {"ore": 1}, "open": True}),
    ],
)


def three_hands(**keys):
    return Scenario({"hand": {"wood": 2}}, {"hand": {"ore": 1}}, {"hand": {"wool": 1}}, {}, **keys)


@both_kinds
def test_an_open_offer_is_countered_and_never_accepted(text, terms):
    scenario = three_hands().play(f"0 offer {text}")
    assert scenario.public_events("offer") == [{"seat": 0, **terms}]
    assert scenario.view()["offer"] == {**terms, "answers": [None] * 4}
    assert state_from_view(scenario.view(1)).offer == scenario.state.offer
    assert (scenario.legal(1), scenario.view()["offers_left"]) == (["decline"], 9)
    scenario.refuses("1 accept", "not accepted").play("1 counter ore for wood wood", "0 confirm 1")
    assert scenario.hands[:2] == [{"ore": 1}, {"wood": 2}]


@both_kinds
def test_an_open_offer_lapses_like_any_other(text, terms):
    assert three_hands().play(f"0 offer {text}", "1 decline", "2 decline", "3 decline").phase == "build"


def test_any_stands_on_one_side_of_an_offer_only():
    scenario = three_hands().refuses("0 offer any for any", "name the cards on one side")
    scenario.refuses("0 offer any for", "at least one").refuses("0 offer for any", "at least one")
    scenario.refuses("0 offer ore for any", "don't have").play("0 offer wood for any")
    scenario.refuses("1 counter ore for any", "both sides").refuses("1 counter any for wood", "both sides")


def test_an_empty_hand_cannot_ask():
    Scenario({}, {"hand": {"ore": 1}}).refuses("0 offer any for ore", "no cards to give")


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        ({"give": {"wood": 1}}, "at least one"),
        ({"open": True}, "on one side"),
        ({"give": {"wood": 1}, "get": {"ore": 1}, "open": True}, "one side empty"),
        (
            {"get": {"ore": 1}, "open": True, "answers": [None, {"answer": "accept"}, None, None]},
            "not accepted",
        ),
    ],
)
def test_a_position_with_an_impossible_open_offer_is_refused(offer, reason):
    with pytest.raises(BadPosition, match=reason):
        three_hands(phase="trade", offer=offer)


@pytest.mark.parametrize(("text", "declining"), [("wood for any", [3]), ("any for ore", [2, 3])])
def test_a_standing_order_declines_only_for_those_with_nothing_to_answer(text, declining):
    state = three_hands().play(f"0 offer {text}").state
    assert [s for s in (1, 2, 3) if RULES.ordered_move(state, s, ["decline_unaffordable"])] == declining
