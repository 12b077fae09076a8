import pytest

from accounts.relations import relate
from games.matches import store
from games.models import Match
from tests.ladder.factories import go_away

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(post):
    def open_table(host, *seats):
        game = "ravens" if len(seats) == 1 else "catan"
        return post(host, "tables", 201, game=game, seats=["me", *seats])["id"]

    return open_table


@pytest.fixture
def at(api):
    return lambda user, match_id, route, **body: api(user).post(f"/api/v1/matches/{match_id}/{route}/", body)


@pytest.fixture
def listed_for(api, club):
    return lambda user: [m["id"] for m in api(user).get(f"/api/v1/clubs/{club.id}/tables/").json()["results"]]


def test_only_members_see_and_join_a_clubs_table(api, post, table, at, listed_for, club, astrid, bjorn, carl):
    match_id = table(astrid, "open")
    post(carl, "join")
    assert api(carl).get("/lobby.json").json()["tables"] == []
    assert api(carl).get("/api/v1/matches/").json()["results"] == []
    assert api(carl).get(f"/api/v1/clubs/{club.id}/tables/").status_code == 403
    refusal = at(carl, match_id, "join").json()
    assert refusal["detail"] == "This table is for members of “Fjord Folk”. Join the club first."
    page = api(carl).get(f"/matches/{match_id}/").text
    assert "data-cannot-join" in page and "Only the members of its club can join." in page
    assert "data-cannot-join" not in api(bjorn).get(f"/matches/{match_id}/").text
    assert listed_for(bjorn) == [match_id]
    assert at(bjorn, match_id, "join").json()["status"] == "running"


def test_a_stranger_can_neither_host_nor_be_invited(post, table, at, inbox, astrid, carl):
    post(carl, "tables", 403, game="ravens")
    sentence = "This table is for members of “Fjord Folk”, and carl is not one."
    assert post(astrid, "tables", 403, game="ravens", seats=["me", "@carl"])["detail"] == sentence
    assert not Match.objects.exists()
    assert at(astrid, table(astrid, "open"), "seats", number=1, seat="@carl").json()["detail"] == sentence
    assert inbox(carl) == []


def test_the_list_leaves_out_what_cannot_be_joined(table, listed_for, member, astrid, bjorn):
    dagny, eira = member("dagny"), member("eira")
    challenge, blocked, _ = table(astrid, "@dagny"), table(dagny, "open"), table(eira, "open")
    relate(user=dagny, other=bjorn, kind="block")
    go_away(eira, minutes=5)
    assert listed_for(bjorn) == []
    assert listed_for(dagny) == [blocked, challenge]


def test_a_former_member_loses_open_seats_but_plays_on(post, table, at, inbox, astrid, bjorn):
    seated, invited = table(astrid, "open", "open"), table(astrid, "@bjorn", "open")
    hosted, running = table(bjorn, "open"), table(astrid, "open")
    for match_id in (seated, running):
        at(bjorn, match_id, "join")
    post(astrid, "members", name="bjorn", action="remove")
    assert [store.load(match_id).seat_of(bjorn.pk) for match_id in (seated, invited)] == [None, None]
    assert [store.load(match_id).status for match_id in (hosted, running)] == ["aborted", "running"]
    assert "You lost your seat at astrid’s table, because you are no longer in the club." in inbox(bjorn)
    assert "Your open table was closed, because you are no longer in the club." in inbox(bjorn)
    assert at(bjorn, invited, "join").status_code == 403


def test_deleting_the_club_closes_its_open_tables(api, table, at, inbox, club, astrid, bjorn):
    waiting, running = table(bjorn, "open"), table(bjorn, "open")
    at(astrid, running, "join")
    api(astrid).delete(f"/api/v1/clubs/{club.id}/")
    assert [store.load(match_id).status for match_id in (waiting, running)] == ["aborted", "running"]
    assert "The table was closed, because its club was deleted." in inbox(bjorn)
    assert api(bjorn).get(f"/matches/{waiting}/").status_code == 200
    assert at(bjorn, running, "resign").status_code == 200


def test_a_rematch_is_private_to_its_players_and_needs_no_club(post, table, at, astrid, bjorn, carl):
    match_id = table(astrid, "open")
    at(bjorn, match_id, "join")
    at(bjorn, match_id, "resign")
    post(bjorn, "leave")
    offer = at(astrid, match_id, "rematch").json()
    assert (offer["listed"], offer["rematch_of"]) == (False, match_id)
    assert at(carl, offer["id"], "join").status_code == 409
    assert at(bjorn, match_id, "rematch").json()["status"] == "running"
