import pytest

from tests.harness.cases import check_case

REPLY = {"refused": None, "places": None, "position": {"robber": None, "players": [{"hand": {"ore": 1}}]}}


def test_an_expected_null_matches_a_null():
    check_case({"expect": {"places": None, "position.robber": None}}, REPLY)
    with pytest.raises(AssertionError, match="hand"):
        check_case({"expect": {"position.players.0.hand": None}}, REPLY)


@pytest.mark.parametrize(
    "path",
    [
        *("winner", "position.thief", "position.robber.hex"),
        *("position.players.1", "position.players.first", "position.players.0.hand.ore.count"),
    ],
)
def test_an_expected_null_does_not_match_a_missing_key(path):
    with pytest.raises(AssertionError, match=f"{path} is not in the reply"):
        check_case({"expect": {path: None}}, REPLY)
