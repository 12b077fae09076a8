"""What a time-out closes besides the queue."""

import pytest

from accounts.models import Relation
from games.matches import store
from tests.ladder.factories import result, stall

pytestmark = pytest.mark.django_db
MATCHES = "/api/v1/matches/"


@pytest.fixture
def astrid(make_user):
    return make_user("astrid")


@pytest.fixture
def stranger(make_user):
    return make_user("stranger")


@pytest.fixture
def friend(make_user, astrid):
    return Relation.objects.create(user=make_user("friend"), other=astrid, kind="follow").user


@pytest.fixture
def time_out(astrid, make_user, django_capture_on_commit_callbacks):
    def begin():
        with django_capture_on_commit_callbacks(execute=True):
            for _ in range(2):
                stall(astrid, make_user("victim"))

    return begin


@pytest.fixture
def offer(api):
    def open_table(host, *seats, game="ravens", rated=True):
        return api(host).post(MATCHES, {"game": game, "seats": ["me", *seats], "rated": rated})

    return open_table


@pytest.fixture
def join(api):
    return lambda user, table: api(user).post(f"{MATCHES}{table.json()['id']}/join/")


def test_it_closes_every_way_to_a_rated_match_with_a_stranger(api, astrid, stranger, time_out, offer, join):
    earlier = result(astrid, stranger)
    Relation.objects.create(user=astrid, other=stranger, kind="follow")
    time_out()
    for refused in (
        offer(astrid, "open"),
        offer(astrid, "@stranger"),
        join(astrid, offer(stranger, "open")),
        api(astrid).post(f"{MATCHES}{earlier.id}/rematch/"),
    ):
        assert refused.status_code == 403
        assert "with strangers again in 5 min" in refused.json()["detail"]


def test_casual_games_followers_and_invitations_stay_open(astrid, stranger, friend, time_out, offer, join):
    time_out()
    for table, guest in (
        (offer(astrid, "open", rated=False), stranger),
        (offer(astrid, "@friend"), friend),
        (offer(stranger, "@astrid"), astrid),
    ):
        assert join(guest, table).json()["status"] == "running"


def test_it_takes_the_player_from_the_rated_tables_that_are_waiting(
    astrid, stranger, friend, time_out, offer, join
):
    tables = [offer(astrid, "open"), offer(astrid, "@friend"), offer(astrid, "open", rated=False)]
    joined = offer(stranger, "open", "open", game="catan")
    join(astrid, joined)
    time_out()
    assert [store.load(table.json()["id"]).status for table in tables] == ["aborted", "open", "open"]
    assert store.load(joined.json()["id"]).seat_of(astrid.pk) is None


def test_a_seat_that_falls_open_is_not_for_a_stranger(
    api, astrid, stranger, friend, make_user, time_out, offer, join
):
    time_out()
    table = offer(make_user("host"), "@astrid", "@friend", game="catan")
    assert join(astrid, table).status_code == 200
    api(friend).post(f"{MATCHES}{table.json()['id']}/leave/")
    api(make_user("host")).post(f"{MATCHES}{table.json()['id']}/seats/", {"number": 2, "seat": "open"})
    assert join(stranger, table).status_code == 403
    assert join(friend, table).json()["status"] == "running"
