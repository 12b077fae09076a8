import pytest

from tests.catan.engine.catastrophes.test_effects import struck_by

ON_THE_HEX = {"settlements": ["D4:12"]}


@pytest.mark.parametrize(
    ("face", "players", "harmless", "affected"),
    [
        (1, [ON_THE_HEX], True, []),
        (3, [ON_THE_HEX], True, []),
        (2, [{}], False, []),
        (2, [{}, ON_THE_HEX], False, [1]),
        (5, [{"hand": {"grain": 1}}, ON_THE_HEX], False, [0]),
    ],
    ids=["spared", "no city to shake", "empty land", "a neighbour's income", "cards from afar"],
)
def test_the_second_roll_says_whom_it_costs_something(face, players, harmless, affected):
    (roll,) = struck_by(face, {"D4": "fields 9"}, *players).public_events("catastrophe")
    assert (roll["harmless"], roll["affected"]) == (harmless, affected)
