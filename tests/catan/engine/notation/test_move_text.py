import pytest

from catan.engine import RULES
from catan.engine.notation.move_text import EXAMPLES
from games.core.notation import MAX_MOVE_LENGTH
from games.rules import UnreadableMove
from tests.catan.scenario import RESOURCES, Scenario, large


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        *((example, example) for example in EXAMPLES.values()),
        ("\ufeff  SETTLE\td4:12\r\n", "settle C3:4"),
        ("Offer ore wood FOR grain brick", "offer wood ore for brick grain"),
        ("bank ore wood", "bank ore wood"),
        ("bank ore for wood", "bank ore wood"),
        ("Bank wool wood FOR ore ore", "bank wood wool for ore ore"),
        ("offer ore wood for ANY", "offer wood ore for any"),
        ("offer any for ore", "offer any for ore"),
        ("robber a1 0", "robber A1 0"),
    ],
)
def test_a_move_prints_in_one_spelling(typed, canonical):
    assert RULES.write_move(RULES.read_move(typed)) == canonical


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no move"),
        ("fly snow", "no move “fly”"),
        ("roll 3 5", "written like “roll”"),
        ("settle D4:3", "not a corner"),
        ("road D4:12", "not a side"),
        ("robber H1", "not a hex"),
        ("confirm 4", "not a seat"),
        ("monopoly sheep", "not a resource"),
        ("offer wood ore", "written like"),
        ("offer wood for any ore", "a whole side"),
        ("offer any any for ore", "a whole side"),
        ("bank wood any", "not a resource"),
        ("bank wood for", "written like"),
        ("bank wood wood ore ore", "written like “bank wood wool for grain ore”"),
        ("discard" + " ore" * 300, "only 19"),
    ],
)
def test_an_unreadable_move_says_what_is_wrong(text, reason):
    with pytest.raises(UnreadableMove, match=reason):
        RULES.read_move_for(Scenario().state, text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("robber J1", "not a hex"), ("confirm 6", "from 0 to 5"), ("discard" + " ore" * 25, "only 24")],
)
def test_what_no_board_has_is_unreadable(text, reason):
    with pytest.raises(UnreadableMove, match=reason):
        RULES.read_move(text)
    with pytest.raises(UnreadableMove, match=reason):
        RULES.read_move_for(large().state, text)


@pytest.mark.parametrize(("typed", "canonical"), [("e5:12", "D4:4"), ("H3:6", "H3:6")])
def test_a_move_read_without_a_board_is_played_by_the_boards_own_names(typed, canonical):
    scenario = large(phase="setup")
    assert RULES.write_move(RULES.read_move_for(scenario.state, f"settle {typed}")) == f"settle {canonical}"
    RULES.apply(scenario.state, 0, RULES.read_move(f"settle {typed}"), None)
    assert scenario.player(0)["settlements"] == [canonical]


def test_a_place_of_the_large_board_cannot_be_played_on_the_standard_one():
    with pytest.raises(UnreadableMove, match="not a corner"):
        RULES.apply(Scenario(phase="setup").state, 0, RULES.read_move("settle H3:6"), None)


def test_the_largest_forced_move_fits_the_sites_limit():
    assert len(large({"hand": dict.fromkeys(RESOURCES, 24)}, phase="discard").default(0)) <= MAX_MOVE_LENGTH
