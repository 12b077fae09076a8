from games.matches import actions, store
from games.matches.presentation import summary
from tests.ladder.factories import begin, finish, rated, rating_of, result


def shown(match, user):
    return summary(store.load(match.id), None)["seats"][match.seat_of(user.pk).number]


def test_the_rating_after_a_match_includes_one_that_ended_meanwhile(make_user):
    astrid, bjorn, carl = rated("astrid", 1500, games=8), make_user("bjorn"), make_user("carl")
    first, second = begin(astrid, bjorn), begin(astrid, carl)
    finish(first, astrid, bjorn)
    finish(second, astrid, carl)
    keys = ("rating", "rating_change", "rating_after", "provisional_after")
    assert [shown(first, astrid)[key] for key in keys] == [1500, 20, 1520, True]
    assert [shown(second, astrid)[key] for key in keys] == [1500, 19, rating_of(astrid)[0], False]
    actions.annul(match_id=second.id)
    assert shown(second, astrid)["rating_after"] is None
    actions.reinstate(match_id=second.id)
    assert shown(second, astrid)["rating_after"] == 1539


def test_a_change_of_nothing_has_its_reason(make_user, client):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    wins = [result(astrid, bjorn) for _ in range(6)]
    assert [shown(match, astrid)["rating_reason"] for match in wins] == [*[None] * 5, "repeated"]
    assert shown(result(astrid, rated("carl", 700)), astrid)["rating_reason"] == "expected"
    result(astrid, "easy")
    page = client.get("/players/astrid/").text
    for reason in ("only five wins a day", "the ratings predicted", "people and bots played together"):
        assert page.count(reason) == 1
