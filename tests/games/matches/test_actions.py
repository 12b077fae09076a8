import pytest

from games.matches import store
from games.models import Match, Move


def test_a_move_is_stored_with_its_outcomes_and_answered_with_the_match(api, race):
    table = race(lines=["0 end", "0 draw flight = river"])
    client = api(table.users[0])
    client.post(table.url + "moves/", {"move": "  END ", "version": 0})
    match = client.post(table.url + "moves/", {"move": "Draw   flight", "version": 1}).json()
    assert (match["version"], match["seat"], match["to_act"]) == (2, 0, [0])
    assert [str(move.line) for move in Move.objects.order_by("number")] == ["0 end", "0 draw flight = river"]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"move": "fly river", "version": 0}, 400, "illegal_move"),
        ({"move": "dance", "version": 0}, 400, "unreadable_move"),
        ({"move": "", "version": 0}, 400, "unreadable_move"),
        ({"move": "end" + " " * 600, "version": 0}, 400, "unreadable_move"),
        ({"move": ["end"], "version": 0}, 400, "unreadable_move"),
        ({"move": "end = snow", "version": 0}, 400, "unreadable_move"),
        ({"move": "end", "version": 0, "outcomes": ["snow"]}, 400, "unreadable_move"),
        ({"move": "end"}, 400, "invalid"),
        ({"move": "end", "version": "0"}, 400, "invalid"),
        ({"move": "end", "version": False}, 400, "invalid"),
        ({"move": "end", "version": 0, "salt": "a,b"}, 400, "invalid"),
        ({"move": "end", "version": 10**30}, 409, "stale"),
        ({"move": "end\0", "version": 0}, 400, "bad_document"),
        (["end"], 400, "bad_document"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(api, race, body, status, code):
    table = race()
    before = Match.objects.values().get()
    response = api(table.users[0]).post(table.url + "moves/", body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["detail"].endswith(".")
    assert Match.objects.values().get() == before
    assert not Move.objects.exists()


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe\xfd", b"[" * 100_000, b'{"a":' * 50 + b"1" + b"}" * 50])
def test_a_body_that_is_no_document_is_refused(api, race, body):
    table = race()
    response = api(table.users[0]).post(table.url + "moves/", body, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (400, "bad_document")


def test_only_the_seat_to_act_may_move(api, race, make_user):
    table, move = race(), {"move": "end", "version": 0}
    answers = [
        api(user).post(table.url + "moves/", move) for user in (None, make_user("eve"), table.users[1])
    ]
    assert [(a.status_code, a.json()["code"]) for a in answers] == [
        (403, "not_authenticated"),
        (403, "not_seated"),
        (400, "illegal_move"),
    ]


def test_a_double_click_plays_once(api, race):
    table = race(first=(), second=(), phase="deal")
    client, move = api(table.users[0]), {"move": "draw flight", "version": 0}
    assert [client.post(table.url + "moves/", move).status_code for _ in range(2)] == [200, 409]
    assert table.match.version == 1


def test_decisions_made_at_the_same_time_do_not_block_each_other(race):
    table = race(first=(), second=(), phase="deal")
    table.play(0, "draw flight")
    table.play(0, "draw loki")
    assert table.play(1, "draw flight", version=0).version == 3


def test_only_a_first_move_can_give_a_salt(race):
    table = race(first=(), second=(), phase="deal", moved=False)
    table.play(1, "draw flight", salt="one")
    table.play(1, "draw flight", salt="late")
    assert table.play(0, "draw flight", salt="two").salts == "one two"


def test_the_move_limit_ends_a_match_as_it_stands(race, monkeypatch):
    table = race()
    monkeypatch.setattr(table.match.rules, "move_limit", 2)
    table.play(0, "fly forest")
    match = table.play(0, "end")
    assert (match.status, match.ending, [seat.place for seat in match.seat_list]) == (
        "over",
        "move_limit",
        [1, 2],
    )


def test_a_refusal_comes_in_the_players_language(api, race):
    table = race()
    response = api(table.users[1]).post(
        table.url + "moves/", {"move": "end", "version": 0}, headers={"Accept-Language": "de"}
    )
    assert response.json()["detail"] == "Du bist nicht am Zug."


@pytest.mark.django_db(transaction=True)
def test_a_stored_move_is_acknowledged_even_if_announcing_it_fails(race, monkeypatch, caplog):
    table = race()
    monkeypatch.setattr(store, "announce", lambda draft: 1 / 0)
    assert table.play(0, "end").version == 1
    assert "division by zero" in caplog.text
