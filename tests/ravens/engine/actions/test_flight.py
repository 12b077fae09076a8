import pytest

from tests.ravens.scenario import play, player, position, ravens, refusal, row_with


def test_a_run_goes_through_stacked_loops():
    start = position(player("N1", "wheat"), loops=["north 2 wheat/snow", "north 2 wheat/river"])
    assert ravens(play(start, "0 fly wheat"))[0] == "N2+2"


def test_a_run_goes_over_a_gap():
    row = ["forest/snow", "gap", "forest/river", "mountain/wheat"]
    start = position(player(hand="forest"), row=row, loops=["south 2 river/snow"])
    assert ravens(play(start, "0 fly forest"))[0] == "N3"


def test_the_second_seat_flies_a_loop_from_the_other_end():
    start = position(None, player("N3", "river snow"), loops=["north 2 snow/river"], turn=1)
    assert ravens(play(start, "1 fly river"))[1] == "N3+1"
    assert ravens(play(start, "1 fly river", "1 fly snow"))[1] == "N2+1"


def test_a_raven_inside_a_run_still_needs_a_card_for_the_rest():
    row = ["forest/snow", "forest/mountain", "forest/river", "mountain/wheat"]
    assert ravens(play(position(player("N1", "forest"), row=row), "0 fly forest"))[0] == "N3"


def test_ravens_share_spaces_and_pass():
    start = position(player("N1", "wheat snow"), player("N2"))
    assert ravens(play(start, "0 fly wheat")) == ["N2", "N2"]
    assert ravens(play(start, "0 fly wheat", "0 fly snow")) == ["N3", "N2"]


def test_a_half_that_juts_out_is_not_flown():
    assert (
        ravens(play(position(player("N1", "mountain"), row=row_with(c2="north")), "0 fly mountain"))[0]
        == "N2"
    )


def test_every_pair_is_listed_only_without_a_match():
    pairs = "snow snow river river river wheat"
    assert play(position(player(hand=pairs)))["legal"]["0"] == ["fly river river", "fly snow snow", "end"]
    assert play(position(player(hand=f"{pairs} forest forest")))["legal"]["0"] == ["fly forest", "end"]


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("snow", "fly snow", "The next space is forest, not snow."),
        ("snow", "fly forest", "You don't hold this card: forest."),
        ("snow", "fly snow snow", "A pair is two cards of the same terrain."),
        ("snow river", "fly snow river", "A pair is two cards of the same terrain."),
        ("forest forest", "fly forest forest", "You hold a card that matches the next space"),
        ("swap/slide swap/slide", "fly swap/slide swap/slide", "Write this move like “fly snow”."),
    ],
)
def test_a_refusal_says_what_is_wrong(hand, move, reason):
    assert reason in refusal(position(player(hand=hand)), f"0 {move}")
