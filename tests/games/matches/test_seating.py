import pytest

from accounts import presence
from accounts.models import Relation
from games.matches import creation, deadlines, seating
from games.models import Match

ROUTE = "/api/v1/matches/"


@pytest.fixture
def astrid(api, make_user):
    return api(make_user("astrid"))


@pytest.fixture
def bjorn(api, make_user):
    return api(make_user("bjorn"))


def opened(client, **table):
    response = client.post(ROUTE, {"game": "ravens", "seats": ["me", "open"], **table})
    assert response.status_code == 201, response.json()
    return response.json()


def act(client, match, action, **body):
    return client.post(f"{ROUTE}{match['id']}/{action}/", body)


def listed(client, **filters):
    return [match["id"] for match in client.get(ROUTE, filters).json()["results"]]


def test_a_table_starts_when_its_last_seat_is_taken(astrid, bjorn):
    table = opened(astrid, game=" Ravens ", clock="QUICK", seats=["ME", " open"])
    assert (table["status"], table["view"], table["seats"][1]["name"]) == ("open", None, None)
    match = act(bjorn, table, "join").json()
    assert (match["status"], match["to_act"], match["commitment"]) == ("running", [0, 1], table["commitment"])
    assert match["seats"][match["seat"]]["name"] == "bjorn"
    assert act(bjorn, table, "join").json()["revision"] == match["revision"]


def test_the_order_of_seats_is_drawn(astrid):
    assert {opened(astrid, seats=["me", "bot:easy"])["seat"] for _ in range(30)} == {0, 1}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"game": "chess"}, "no such game"),
        ({"seats": ["me"]}, "2 players"),
        ({"game": "catan", "seats": ["me"]}, "2–6 players"),
        ({"seats": ["open", "open"]}, "“me”"),
        ({"seats": ["me", "me"]}, "“me”"),
        ({"seats": ["me", "@ASTRID"]}, "two seats"),
        ({"seats": ["me", "@nobody"]}, "nobody"),
        ({"seats": ["me", "bot:baseline"]}, "no such level"),
        ({"seats": ["me", "friend"]}, "friend"),
        ({"seats": "me"}, "seats"),
        ({"options": {"colour": "red"}}, "option"),
        ({"options": []}, "options"),
        ({"clock": "slow"}, "clock"),
        ({"rated": True, "clock": "none"}, "rated"),
        ({"rated": True, "seats": ["me", "bot:easy"]}, "rated"),
        (
            {"rated": True, "game": "catan", "seats": ["me", "open", "open"], "options": {"target": 5}},
            "ladder",
        ),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(astrid, table, cause):
    response = astrid.post(ROUTE, {"game": "ravens", "seats": ["me", "open"], **table})
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Match.objects.exists()


def test_a_rated_table_finds_its_ladder_and_keeps_guests_and_bots_out(api, astrid, make_user):
    table = opened(
        astrid, game="catan", seats=["me", "open", "open"], options={"catastrophes": True}, rated=True
    )
    assert table["ladder"] == "catastrophes"
    assert act(api(make_user("guest", is_guest=True)), table, "join").status_code == 403
    assert act(api(make_user("robot", is_bot=True)), table, "join").status_code == 400
    assert act(astrid, table, "bots").status_code == 400


def test_a_challenge_keeps_its_seat_and_can_be_declined(api, astrid, bjorn, make_user):
    table = opened(astrid, seats=["me", "@Bjorn"], listed=False)
    assert listed(bjorn, player="bjorn", status="open") == [table["id"]]
    assert act(api(make_user("eve")), table, "join").status_code == 409
    assert act(bjorn, table, "resign").json()["ending"] == "cancelled"


def test_a_guest_of_a_table_may_stand_up_and_only_its_host_may_add_bots(astrid, bjorn):
    table = opened(astrid, game="catan", seats=["me", "open", "open"])
    act(bjorn, table, "join")
    assert act(bjorn, table, "bots").status_code == 403
    assert [seat["kind"] for seat in act(bjorn, table, "resign").json()["seats"]] == [
        "player",
        "open",
        "open",
    ]
    match = act(astrid, table, "bots", level="Hard").json()
    assert (match["status"], sorted(s["name"] for s in match["seats"])) == (
        "running",
        ["astrid", "bot:hard", "bot:hard"],
    )


def test_a_block_keeps_two_players_apart(astrid, bjorn, make_user):
    Relation.objects.create(user=make_user("astrid"), other=make_user("bjorn"), kind="block")
    assert act(bjorn, opened(astrid), "join").status_code == 403
    assert bjorn.post(ROUTE, {"game": "ravens", "seats": ["me", "@astrid"]}).status_code == 403


def test_a_rematch_is_one_table_and_its_loser_starts(api, race):
    last = race()
    winner, loser = (api(user) for user in last.users)
    loser.post(last.url + "resign/")
    offer = winner.post(last.url + "rematch/").json()
    assert (offer["status"], winner.get(last.url).json()["rematch"]) == ("open", offer["id"])
    match = loser.post(last.url + "rematch/").json()
    assert (match["id"], match["status"], match["view"]["starter"]) == (offer["id"], "running", match["seat"])


def test_lists_are_filtered_and_hide_unlisted_tables(api, astrid, bjorn):
    public, private = opened(astrid)["id"], opened(astrid, listed=False)["id"]
    running = opened(bjorn, game="catan", seats=["me", "bot:easy", "bot:easy"])["id"]
    assert listed(api()) == [running, public]
    assert listed(astrid, status="open") == [private, public]
    assert listed(bjorn, player="ASTRID") == [public]
    assert listed(api(), game="catan", status="running,over") == [running]
    assert listed(api(), player="nobody") == []
    assert api().get(ROUTE, {"status": "lost"}).status_code == 400


def test_the_lobby_shows_live_tables_only_while_their_host_is_there(api, astrid, make_user):
    live, daily = opened(astrid)["id"], opened(astrid, clock="daily")["id"]
    assert listed(api(), lobby="true") == [daily, live]
    host = make_user("astrid")
    host.seen_at = presence.online_since()
    host.save()
    assert listed(api(), lobby="true") == [daily]


@pytest.mark.parametrize("filters", [{}, {"player": "astrid"}])
def test_pages_follow_each_other_at_a_fixed_cost(api, astrid, filters, django_assert_max_num_queries):
    made, seen = [opened(astrid)["id"] for _ in range(7)], []
    page = api().get(ROUTE, {"page_size": 3, **filters}).json()
    while page["next"]:
        seen += page["results"]
        with django_assert_max_num_queries(3):
            page = api().get(page["next"]).json()
    assert [match["id"] for match in seen + page["results"]] == made[::-1]


def test_open_tables_are_limited_and_expire(wall, astrid, monkeypatch):
    monkeypatch.setattr(seating, "MAX_OPEN_TABLES", 1)
    table = opened(astrid)
    assert astrid.post(ROUTE, {"game": "ravens"}).status_code == 429
    wall.passes(creation.OPEN_SECONDS + 1)
    assert deadlines.enforce(match_id=table["id"]).ending == "expired"
    assert astrid.post(ROUTE, {"game": "ravens"}).status_code == 201


def test_a_table_can_forbid_spectators(api, astrid):
    match = opened(astrid, seats=["me", "bot:easy"], spectators=False)
    for route in ("", "chat/"):
        assert api().get(f"{ROUTE}{match['id']}/{route}").status_code == 403
        assert astrid.get(f"{ROUTE}{match['id']}/{route}").status_code == 200


@pytest.mark.parametrize(
    "route", ["matches/nothing/", "matches/%00/", "matches/aaaaaaaaaaaa/record/", "nothing/"]
)
def test_what_is_not_there_is_an_error_in_json(api, route):
    response = api().get(f"/api/v1/{route}")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
