from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import relations
from accounts.models import User


@pytest.fixture
def astrid(api, make_user):
    make_user("Björn")
    return api(make_user("astrid"))


@pytest.mark.parametrize(
    ("kind", "title"), [("follow", "following"), ("mute", "muted"), ("block", "blocked")]
)
def test_a_relation_is_made_once_and_ended(astrid, kind, title):
    nothing = {"name": "Björn", "follow": False, "mute": False, "block": False}
    for _ in range(2):
        assert astrid.put(f"/api/v1/relations/{kind}/BJÖRN/").json() == {**nothing, kind: True}
    assert astrid.get("/api/v1/me/").json()[title] == ["Björn"]
    astrid.delete(f"/api/v1/relations/{kind}/björn/")
    assert astrid.get("/api/v1/relations/björn/").json() == nothing


def test_a_block_ends_following_both_ways_and_stops_challenges(astrid, api, make_user):
    bjorn = api(make_user("Björn"))
    astrid.put("/api/v1/relations/follow/Björn/"), bjorn.put("/api/v1/relations/follow/astrid/")
    assert astrid.put("/api/v1/relations/block/Björn/").json()["follow"] is False
    assert bjorn.get("/api/v1/me/").json()["following"] == []
    assert bjorn.put("/api/v1/relations/follow/astrid/").json()["detail"] == "You cannot follow astrid."
    assert bjorn.post("/api/v1/matches/", {"game": "ravens", "seats": ["me", "@astrid"]}).status_code == 403


@pytest.mark.parametrize(
    ("route", "status", "code"),
    [
        ("follow/astrid", 400, "invalid"),
        ("mute/nobody", 404, "not_found"),
        ("mute/a%00", 404, "not_found"),
        ("adore/Björn", 404, "not_found"),
    ],
)
def test_refusals(astrid, route, status, code):
    answer = astrid.put(f"/api/v1/relations/{route}/")
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_visitor_has_no_relations(api, astrid):
    answers = api().put("/api/v1/relations/mute/astrid/"), api().get("/api/v1/me/")
    assert [answer.json()["code"] for answer in answers] == ["not_authenticated"] * 2


def test_a_list_has_a_limit(astrid, make_user, monkeypatch):
    monkeypatch.setattr(relations, "MAX_OF_A_KIND", 1)
    make_user("carl")
    answers = [astrid.put(f"/api/v1/relations/mute/{name}/") for name in ("carl", "carl", "Björn")]
    assert [answer.status_code for answer in answers] == [200, 200, 400]


def test_online_puts_the_followed_first_and_leaves_out_the_rest(astrid, make_user):
    for name in ("anna", "zoe", "troll", "wary", "banned"):
        make_user(name, seen_at=timezone.now() + timedelta(hours=1), is_active=name != "banned")
    User.objects.filter(username="Björn").update(seen_at=timezone.now() - timedelta(minutes=5))
    for route in ("follow/zoe", "follow/Björn", "block/troll"):
        astrid.put(f"/api/v1/relations/{route}/")
    relations.relate(user=make_user("wary"), other=make_user("astrid"), kind="block")
    assert astrid.get("/api/v1/online/").json() == {
        "count": 5,
        "players": [
            {"name": "zoe", "kind": "player", "followed": True},
            {"name": "anna", "kind": "player", "followed": False},
        ],
    }
