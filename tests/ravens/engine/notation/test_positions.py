import pytest

from games.rules import BadPosition
from ravens.engine.rules import RULES
from tests.ravens.scenario import ROW, play, player, position, row_with


def test_every_key_is_written_with_its_default():
    assert play({"row": ROW})["position"] == {
        "row": ROW,
        "loops": [],
        "players": [{"raven": "start", "hand": [], "discards": [], "spent": []}] * 2,
        "turn": 0,
        "starter": 0,
        "race": 1,
        "phase": "play",
        "draws": 0,
        "extra": False,
        "drawn": None,
        "removed": [],
        "home": [False, False],
    }


def test_names_are_read_as_people_type_them():
    typed = {
        "row": [" Forest/Snow  NORTH Under", "GAP", "snow / river"],
        "loops": ["North  1 River/Snow "],
        "players": [{"raven": " n2+1", "hand": ["Swap/Slide ", "SNOW"]}, {"raven": "Start"}],
        "phase": "Play",
    }
    written = play(typed)["position"]
    assert written["row"] == ["forest/snow north under", "gap", "snow/river"]
    assert written["loops"] == ["north 1 river/snow"]
    assert (written["players"][0]["raven"], written["players"][0]["hand"]) == ("N2+1", ["snow", "swap/slide"])


@pytest.mark.parametrize(
    ("start", "phase", "to_act"),
    [
        (position(player("S1")), "play", [1]),
        (position(None, player("N1")), "over", []),
        (position(player("S1", "snow"), player("N1")), "over", []),
        (position(*[player(hand="snow " * 5)] * 2, phase="deal", starter=1), "play", [1]),
        (position(phase="discard"), "play", [1]),
        (position(phase="draw", draws=0, extra=True), "play", [0]),
    ],
)
def test_a_position_is_read_as_play_would_leave_it(start, phase, to_act):
    reply = play(start)
    assert (reply["position"]["phase"], reply["to_act"]) == (phase, to_act)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ([], "“position” needs a JSON object"),
        ({}, "needs a “row”"),
        (position(row=["gap"]), "needs a “row”"),
        (position(rows=ROW), "“rows” is not a known key"),
        (position(row="forest/snow"), "“row” must be a list"),
        (position(row=["gap"] * 41), "at most 40"),
        (position(row=["forest/lava"]), "“row” can't hold “forest/lava”"),
        (position(row=["forest/snow under"]), "“row” can't hold"),
        (position(row=["snow/snow"]), "more “snow/snow” cards"),
        (position(row=["snow/forest"] * 4, removed=["forest/snow"]), "more “forest/snow” cards"),
        (position(row=row_with(c2="north under"), loops=["south 2 river/snow"]), "Column 2"),
        (position(loops=["north 4 river/snow"]), "no place for the loop"),
        (position(loops=["north 1 river/snow", "north 2 river/snow"]), "no place for the loop"),
        (position(loops=["west 1 river/snow"]), "“loops” can't hold"),
        (position(players=[{}]), "each of the two seats"),
        (position(players=[{}, 3]), "“players” needs a JSON object"),
        (position(player("N5")), "off the path"),
        (position(player("N2+1"), row=row_with(c2="north")), "off the path"),
        (position(player("S2"), row=row_with(c2="north")), "off the path"),
        (position({"raven": 3}), "“raven” must be text"),
        (position(player(hand="lava")), "“hand” can't hold “lava”"),
        (position(player(hand="snow " * 5, discards=["snow"])), "more “snow” cards"),
        (position(player(hand="swap/slide", spent=["swap/slide"] * 2)), "more “swap/slide” cards"),
        (position(player(discards=["swap/slide"])), "“discards” can't hold"),
        (position(player(spent=["snow"])), "“spent” can't hold"),
        (position(turn=2), "“turn” must be a whole number from 0 to 1"),
        (position(starter=True), "“starter” must be a whole number"),
        (position(race=0), "“race” must be a whole number"),
        (position(phase="nap"), "“phase” can't hold “nap”"),
        (position(phase="draw", extra=True, draws=3), "from 0 to 2"),
        (position(extra=1), "only true or false"),
        (position(extra=True), "“extra” does not fit"),
        (position(phase="loop"), "“drawn” does not fit"),
        (position(phase="loop", drawn="river/snow", row=ROW[:1]), "“row” does not fit"),
        (position(phase="over"), "“home” does not fit"),
        (position(player("S1"), phase="draw"), "“home” does not fit"),
        (position(player("S1"), player("N1")), "equal hands"),
    ],
)
def test_a_malformed_position_is_refused_with_its_cause(start, cause):
    with pytest.raises(BadPosition, match=cause):
        RULES.read_position(start)
