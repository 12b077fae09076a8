import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Relation
from games.matches import actions
from ladder.ratings.elo import PROVISIONAL_GAMES
from tests.harness.prepared import make_match

pytestmark = pytest.mark.django_db

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}


@pytest.fixture
def online(make_user):
    return lambda name, **fields: make_user(name, seen_at=timezone.now(), **fields)


def test_followed_players_come_first_and_guests_last(client, online, make_user):
    me, friend = online("me-myself"), online("zara")
    online("a-guest", is_guest=True)
    online("bjorn")
    make_user("absent")
    Relation.objects.create(user=me, other=friend, kind="follow")
    client.force_login(me)
    lobby = client.get("/lobby.json").json()
    assert [person["name"] for person in lobby["people"]] == ["zara", "bjorn", "me-myself", "a-guest"]
    assert lobby["online"] == 4


def test_there_is_to_watch_what_is_public_and_attended_and_then_replays(client, online):
    astrid = online("astrid")
    attended, finished = (make_match("ravens", ["astrid", "bjorn"], POSITION) for _ in range(2))
    actions.resign(match_id=finished, user_id=astrid.pk)
    make_match("ravens", ["gone", "bjorn"], POSITION)
    make_match("ravens", ["astrid", "bjorn"], POSITION, listed=False)
    make_match("ravens", ["astrid", "bjorn"], POSITION, spectators=False)
    watch = client.get("/lobby.json").json()["watch"]
    assert [match["id"] for match in watch] == [attended, finished]
    assert "view" not in watch[0]


def test_my_own_matches_and_ticket_are_not_offered_to_me(api, online):
    astrid, bjorn = api(online("astrid")), api(online("bjorn"))
    make_match("ravens", ["astrid", "bjorn"], POSITION)
    astrid.post("/api/v1/queue/", {"ladder": "catan", "clock": "quick"})
    own, other = astrid.get("/lobby.json").json(), bjorn.get("/lobby.json").json()
    assert (own["watch"], own["queues"]) == ([], [])
    assert other["queues"] == [{"ladder": "catan", "clock": "quick", "waiting": 1}]


def test_the_front_page_names_leaders_but_no_provisional_player(client, make_user):
    assert "The high table" not in client.get("/").text
    for loser in (make_user(f"loser{number}") for number in range(PROVISIONAL_GAMES)):
        match_id = make_match("ravens", [loser.username, "bjorn"], POSITION, ladder="ravens")
        actions.resign(match_id=match_id, user_id=loser.pk)
    text = client.get("/").text
    assert text.index("The high table") < text.index("/players/bjorn/")
    assert "/players/loser" not in text


def test_a_fuller_lobby_takes_no_more_queries(client, api, online):
    def queries_with(*names):
        for name in names:
            user = online(name)
            api(user).post("/api/v1/matches/", {"game": "ravens"})
            make_match("ravens", [name, "bot:easy"], POSITION)
            actions.resign(match_id=make_match("ravens", [name, "bjorn"], POSITION), user_id=user.pk)
        with CaptureQueriesContext(connection) as queries:
            assert client.get("/lobby.json").json()["tables"]
        return len(queries)

    assert queries_with("astrid") == queries_with("erik", "freydis", "gudrun") == 8


@pytest.mark.parametrize("blocker", [0, 1])
def test_no_page_offers_somebody_across_a_block(api, online, blocker):
    pair = astrid, bjorn = online("astrid"), online("bjorn")
    api(bjorn).post("/api/v1/matches/", {"game": "ravens"})
    api(bjorn).post("/api/v1/queue/", {"ladder": "ravens"})
    make_match("ravens", ["bjorn", "bot:easy"], POSITION)

    def offered():
        client = api(astrid)
        lobby, profile = client.get("/lobby.json").json(), client.get("/players/bjorn/").text
        return [
            "bjorn" in [person["name"] for person in lobby["people"]],
            *(bool(lobby[part]) for part in ("tables", "queues", "watch")),
            bool(client.get("/api/v1/matches/?lobby=true").json()["results"]),
            "opponent=bjorn" in client.get("/friends/").text,
            "opponent=bjorn" in profile,
            'value="follow"' in profile,
        ]

    assert offered() == [True] * 8
    Relation.objects.create(user=pair[blocker], other=pair[1 - blocker], kind="block")
    assert offered() == [False] * 8
