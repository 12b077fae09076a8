import pytest

from catan.engine import RULES
from catan.engine.moves import END
from tests.catan.scenario import VARIANT, Scenario, large

CARD = {"wool": 1, "grain": 1, "ore": 1}


def roles(scenario):
    view = scenario.view()
    return view["turn"], view["roller"], view["paired_seat"], view["paired"]


@pytest.mark.parametrize(("seats", "partner"), [(5, 2), (6, 1)])
def test_the_view_names_the_roller_and_the_paired_seat(seats, partner):
    scenario = large(seats=seats, turn=4)
    assert roles(scenario) == (4, 4, partner, False)
    assert roles(scenario.play("4 end")) == (partner, 4, partner, True)
    assert scenario.public_events("turn") == [{"seat": partner, "round": 1, "paired": True}]


def test_the_standard_board_and_the_setup_have_no_paired_seat():
    assert roles(Scenario()) == roles(large(phase="setup")) == (0, 0, None, False)


def test_a_paired_turn_has_no_roll_and_no_offers():
    scenario = large({}, {}, {}, {"hand": {"ore": 1}}).play("0 end")
    scenario.refuses("3 roll", "paired turn has no roll").refuses(
        "3 offer ore for wool", "only with the bank"
    )
    assert scenario.view()["offers_left"] == 0
    assert scenario.play("3 end").view()["offers_left"] == 10


def test_a_card_bought_in_either_turn_is_played_in_the_next_of_either_kind():
    scenario = large({}, {}, {}, {"hand": CARD}, {"hand": CARD}, seats=5).play("0 end", "3 buy = knight")
    scenario.refuses("3 knight", "turn that it was bought").play("3 end", "1 roll = 1 2", "1 end", "4 end")
    assert scenario.play("2 roll = 1 2", "2 end", "0 end").legal(3) == ["knight", "roll"]
    scenario = large({"hand": CARD}, seats=5).play("0 buy = knight", "0 end", "3 end")
    scenario.play("1 roll = 1 2", "1 end", "4 end", "2 roll = 1 2", "2 end")
    assert scenario.legal(0) == ["end", "knight"]


def test_the_rollers_card_does_not_use_up_the_paired_seats():
    scenario = large({"cards": ["monopoly"]}, {}, {}, {"cards": ["monopoly"] * 2})
    scenario.play("0 monopoly ore", "0 end", "3 monopoly ore").refuses("3 monopoly ore", "only one")


def test_a_seat_with_no_building_takes_refuge_only_before_its_own_roll():
    scenario = large(options=VARIANT).play("0 end")
    assert scenario.legal(3) == ["end"]
    assert scenario.play("3 end").phase == "refuge"


def test_a_paired_turn_is_won_as_it_begins():
    scenario = large({}, {}, {}, {"cards": ["point"] * 3}, options={"target": 3}).play("0 end")
    assert scenario.view()["winner"] == 3


def test_the_rounds_run_out_after_the_last_paired_turn():
    scenario = large(turn=5, options={"rounds": 1}).play("5 end", "2 end")
    assert (scenario.phase, scenario.view()["winner"]) == ("over", None)


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        ({}, (END, False)),
        ({"hand": {"ore": 3}}, (END, True)),
        ({"cards": ["point"]}, (END, True)),
        ({"hand": {"ore": 4}}, None),
        ({"cards": ["knight"]}, None),
    ],
)
def test_the_standing_order_ends_only_a_paired_turn_with_nothing_to_do(player, expected):
    scenario = large({}, {}, {}, player)
    assert RULES.ordered_move(scenario.state, 0, ["end_paired_turn"]) is None
    scenario.play("0 end")
    assert RULES.ordered_move(scenario.state, 3, []) is None
    assert RULES.ordered_move(scenario.state, 3, ["end_paired_turn"]) == expected
