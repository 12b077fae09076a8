import pytest

from tests.ravens.bots.advice import advice
from tests.ravens.scenario import player, position


@pytest.mark.parametrize(
    ("start", "move"),
    [
        (position(player(hand="forest forward/back")), "fly forest"),
        (position(player(hand="snow snow forward/back")), "fly snow snow"),
        (position(player(hand="snow forward/back")), "forward"),
        (position(player(hand="snow"), phase="draw"), "draw loki"),
        (position(player(hand="swap/slide"), phase="draw"), "draw flight"),
        (position(player(hand="rotate/remove swap/slide extra/loop")), "end"),
        (position(player(hand="rotate/remove"), player("S2")), "remove 1"),
        (position(player(hand="swap/slide"), player("S2")), "slide 1 north"),
        (position(player("N2", "extra/loop")), "loop"),
        (position(player("N2"), phase="loop", drawn="river/snow"), "lay north 1 river/snow"),
    ],
)
def test_the_baseline_is_as_published(start, move):
    assert advice("baseline", start)["0"] == move
