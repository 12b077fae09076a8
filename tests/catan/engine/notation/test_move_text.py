import pytest

from catan.engine import RULES
from catan.engine.notation.move_text import EXAMPLES
from games.core.notation import MAX_MOVE_LENGTH
from games.rules import UnreadableMove
from tests.catan.scenario import RESOURCES, Scenario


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
        RULES.read_move(text)


def test_the_largest_forced_move_fits_the_sites_limit():
    assert (
        len(Scenario({"hand": dict.fromkeys(RESOURCES, 19)}, phase="discard").default(0)) <= MAX_MOVE_LENGTH
    )
