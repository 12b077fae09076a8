import pytest

from tests.ravens.scenario import LOKI, ROW, lane, play, player, position, ravens, refusal, row_with

ALL = " ".join(LOKI * 2)
LOOP = ["north 2 river/forest"]


def loki(raven="start", other="start", **keys):
    return position(player(raven, ALL), player(other), **keys)


@pytest.mark.parametrize(
    ("move", "card"),
    list(zip(["forward", "back", "rotate 2", "remove 2", "swap 2 3", "slide 2 north", "extra", "loop"],
             sorted(LOKI * 2, key=LOKI.index), strict=True)),
)  # fmt: skip
def test_each_action_needs_and_spends_its_card(move, card):
    assert play(loki(other="S1"), f"0 {move}")["position"]["players"][0]["spent"] == [card]
    rest = " ".join(other for other in LOKI if other != card)
    start = position(player(hand=rest), player("S1"))
    assert refusal(start, f"0 {move}") == f"You don't hold this card: {card}."


def test_back_follows_the_other_ravens_own_path():
    assert ravens(play(loki(other="N4"), "0 back"))[1] == "S4"
    assert ravens(play(loki(other="N2", loops=LOOP), "0 back"))[1] == "N2+1"


def test_a_loop_card_is_rotated_by_its_name_nearer_home():
    start = loki(loops=[*LOOP, "north 2 snow/wheat"])
    assert play(start, "0 rotate n2+2")["position"]["loops"] == [*LOOP, "north 2 wheat/snow"]
    assert play(start, "0 rotate N2+1")["position"]["loops"] == ["north 2 forest/river", "north 2 snow/wheat"]
    for name in ("N3+1", "N2+3", "S2+1"):
        assert "named by its space nearer home" in refusal(start, f"0 rotate {name}")


@pytest.mark.parametrize("move", ["remove N2+1", "swap 1 N2+1", "slide N2+1 north"])
def test_a_loop_card_can_only_be_rotated(move):
    assert refusal(loki(loops=LOOP), f"0 {move}") == "A loop card can only be rotated."


def test_a_slid_card_rotates_and_stays_slid_but_slides_once():
    start = loki(row=row_with(c2="south"))
    reply = play(start, "0 rotate 2")
    assert reply["position"]["row"][1] == "mountain/wheat south"
    assert lane(reply, "S") == "S1:s S2:m S3:r S4:w"
    assert "slides only once" in refusal(start, "0 slide 2 north")


def test_a_card_on_top_of_a_loop_can_be_rotated_and_swapped():
    start = loki(row=row_with(c2="north"), loops=LOOP)
    assert lane(play(start), "N") == "N1:f N2:m N2+1:w N3+1:f N3:s N4:m"
    assert lane(play(start, "0 rotate 2"), "N") == "N1:f N2:w N2+1:m N3+1:f N3:s N4:m"
    assert lane(play(start, "0 swap 1 2"), "N") == "N1:w N2:s N2+1:f N3+1:f N3:s N4:m"


def test_a_slide_covers_only_the_innermost_loop():
    reply = play(loki(loops=["south 2 river/forest", "south 2 snow/wheat"]), "0 slide 3 south")
    assert lane(reply, "S") == "S1:s S2:m S2+1:r S2+2:s S3+2:w S3+1:r S3:s S4:w"
    assert [move for move in reply["legal"]["0"] if "+" in move] == ["rotate S2+2"]


def test_a_slide_away_from_a_loop_leaves_the_loop_on_the_path():
    assert lane(play(loki(loops=LOOP), "0 slide 2 south"), "N") == "N1:f N2+1:r N3+1:f N3:s N4:m"


def test_no_slide_onto_a_raven_but_beside_it():
    start = loki(other="N2+1", loops=LOOP)
    assert refusal(start, "0 slide 2 north") == "No card may be slid onto a raven."
    assert ravens(play(start, "0 slide 3 north", "0 slide 2 south"))[1] == "N2+1"


def test_removing_a_covering_card_unlocks_the_loop():
    start = loki(row=row_with(c2="north"), loops=LOOP)
    assert "covers half" in refusal(start, "0 rotate N2+1")
    reply = play(start, "0 remove 2", "0 rotate N2+1")
    assert lane(reply, "N") == "N1:f N2+1:f N3+1:r N3:s N4:m"


def test_a_loop_covered_twice_stays_locked_after_one_removal():
    start = loki(row=row_with(c2="north", c3="north"), loops=LOOP)
    assert "covers half" in refusal(start, "0 remove 2", "0 rotate N2+1")


@pytest.mark.parametrize("loop", ["north 2 river/forest", "south 2 river/forest", "south 1 river/forest"])
def test_a_loop_on_either_side_makes_a_removal_leave_a_gap(loop):
    reply = play(loki("N3", loops=[loop]), "0 remove 2")
    assert (reply["position"]["row"], reply["position"]["loops"]) == (row_with(c2="gap"), [loop])
    assert ravens(reply)[0] == "N3"


def test_a_removal_beyond_a_loop_leaves_its_number():
    reply = play(loki("N3+1", "S1", loops=LOOP), "0 remove 4")
    assert (reply["position"]["row"], reply["position"]["loops"], ravens(reply)) == (
        ROW[:3],
        LOOP,
        ["N3+1", "S1"],
    )
    assert reply["position"]["removed"] == ["mountain/wheat"]


@pytest.mark.parametrize("move", ["rotate 2", "remove 2", "swap 1 2", "swap 2 4", "slide 2 south"])
@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (loki("N2"), "a raven stands on it"),
        (loki(other="S2"), "a raven stands on it"),
        (loki(other="N2+1", row=row_with(c2="north"), loops=LOOP), "a raven stands on it"),
        (loki(row=row_with(c2="north under"), loops=LOOP), "another card covers half of it"),
        (loki(row=row_with(c2="gap"), loops=LOOP), "Column 2 is a gap"),
    ],
)
def test_a_locked_card_or_a_gap_cannot_be_touched(start, reason, move):
    assert reason in refusal(start, f"0 {move}")
    assert move not in play(start)["legal"]["0"]


def test_a_raven_on_a_loop_locks_that_card_alone():
    start = loki("N3+1", loops=[*LOOP, "north 2 snow/wheat"])
    assert "a raven stands" in refusal(start, "0 rotate N2+1")
    assert {"rotate N2+2", "rotate 2", "rotate 3", "remove 3"} <= set(play(start)["legal"]["0"])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("swap 2 2", "A swap needs two different cards."),
        ("swap 1 5", "The row has no column 5."),
        ("rotate 0", "The row has no column 0."),
        ("back", "The other raven is still at the start."),
    ],
)
def test_a_refusal_says_what_is_wrong(move, reason):
    assert refusal(loki(), f"0 {move}") == reason
