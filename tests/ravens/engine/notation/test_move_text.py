import pytest

from games.rules import UnreadableMove
from ravens.engine.rules import RULES


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  FLY   Snow\tsnow\r\n", "fly snow snow"),
        ("Rotate n5+1", "rotate N5+1"),
        ("swap 9 3", "swap 3 9"),
        ("remove 05", "remove 5"),
        ("slide 5 NORTH", "slide 5 north"),
        ("lay south 4 Snow / River", "lay south 4 snow/river"),
        ("discard Swap/Slide", "discard swap/slide"),
        ("Draw Loki", "draw loki"),
    ],
)
def test_case_and_blanks_do_not_matter(typed, canonical):
    assert RULES.write_move(RULES.read_move(typed)) == canonical
    assert RULES.read_move(typed) == RULES.read_move(canonical)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("", "A move begins with"),
        ("roll", "A move begins with"),
        ("fly", "fly snow"),
        ("fly snow snow snow", "fly snow"),
        ("end now", "“end”"),
        ("rotate N5", "rotate 5"),
        ("rotate -1", "rotate 5"),
        ("remove ²", "remove 5"),
        ("remove " + "9" * 5000, "remove 5"),
        ("swap 3", "swap 3 9"),
        ("slide 5 east", "slide 5 north"),
        ("lay north 4 snow", "lay north 4 snow/river"),
        ("draw snow", "draw flight"),
        ("discard swap", "discard snow"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unreadable_move_gets_an_example(typed, hint):
    with pytest.raises(UnreadableMove, match=hint):
        RULES.read_move(typed)
