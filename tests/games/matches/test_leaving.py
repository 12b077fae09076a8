"""Aborting and leaving never turn into something graver, and nobody is seated while away or blocked."""

import orjson
import pytest

from accounts.relations import relate
from games.matches import store
from games.models import Match
from games.realtime import broadcast
from tests.ladder.factories import go_away

pytestmark = pytest.mark.django_db
MATCHES = "/api/v1/matches/"


@pytest.fixture
def people(make_user):
    return [make_user(name) for name in ("astrid", "bjorn", "carl")]


@pytest.fixture
def offer(api):
    def open_table(host, *seats, **table):
        body = {"game": "ravens" if len(seats) == 1 else "catan", "seats": ["me", *seats], **table}
        return api(host).post(MATCHES, body).json()["id"]

    return open_table


@pytest.fixture
def ask(api):
    return lambda user, match_id, act: api(user).post(f"{MATCHES}{match_id}/{act}/")


def names(match_id):
    return [seat.name for seat in store.load(match_id).seat_list]


def test_an_abort_that_is_no_longer_possible_is_refused(ask, race):
    table = race(moved=False, phase="deal", ladder="ravens")
    table.play(0, "draw flight")
    table.play(1, "draw flight")
    refused = ask(table.users[0], table.id, "abort")
    assert (refused.status_code, table.match.status) == (409, "running")
    assert "no longer be aborted" in refused.json()["detail"]


def test_an_abort_works_once_and_only_for_a_player(ask, race, make_user):
    table = race(moved=False)
    assert ask(make_user("eve"), table.id, "abort").status_code == 403
    assert ask(table.users[0], table.id, "abort").json()["status"] == "aborted"
    assert ask(table.users[0], table.id, "abort").status_code == 409


def test_closing_a_table_that_has_just_begun_is_refused(ask, offer, people):
    table = offer(people[0], "open", rated=True)
    assert ask(people[0], table, "abort").status_code == 409
    ask(people[1], table, "join")
    assert ask(people[0], table, "leave").status_code == 409
    assert store.load(table).status == "running"


def test_closing_a_table_twice_closes_it(ask, offer, people):
    table = offer(people[0], "open")
    assert [ask(people[0], table, "leave").json()["ending"] for _ in range(2)] == ["cancelled"] * 2


@pytest.mark.parametrize("seat", ["@bjorn", "open"])
def test_a_live_match_does_not_begin_while_its_host_is_away(api, ask, offer, people, seat):
    astrid, bjorn, _ = people
    table = offer(astrid, seat, rated=True)
    go_away(astrid, minutes=10)
    refused = ask(bjorn, table, "join")
    assert (refused.status_code, store.load(table).status) == (409, "open")
    assert "astrid is away" in refused.json()["detail"]
    api(astrid).get("/api/v1/me/")
    assert ask(bjorn, table, "join").json()["status"] == "running"


@pytest.mark.parametrize("clock", ["daily", "none", {"move": 3600}])
def test_a_slow_match_begins_without_its_host(ask, offer, people, clock):
    table = offer(people[0], "@bjorn", clock=clock)
    go_away(people[0], days=1)
    assert ask(people[1], table, "join").json()["status"] == "running"


@pytest.mark.parametrize(("who", "act"), [(2, "join"), (0, "bots")])
def test_whoever_sat_down_and_went_away_loses_the_seat_at_the_start(ask, offer, people, who, act):
    table = offer(people[0], "open", "open")
    ask(people[1], table, "join")
    go_away(people[1], minutes=10)
    assert ask(people[who], table, act).json()["status"] == "open"
    assert names(table)[1] is None
    assert ask(people[1], table, "join").json()["status"] == "running"


def test_a_rematch_waits_for_whoever_has_gone(ask, island):
    table = island(clock="standard")
    astrid, bjorn, carl = table.users
    for user in (bjorn, carl):
        ask(user, table.id, "resign")
    for user in (astrid, bjorn):
        ask(user, table.id, "rematch")
    go_away(astrid, minutes=10)
    assert ask(carl, table.id, "rematch").status_code == 409
    ask(astrid, table.id, "rematch")
    go_away(bjorn, minutes=10)
    waiting = ask(carl, table.id, "rematch").json()
    assert [seat["kind"] for seat in waiting["seats"]] == ["player", "invited", "player"]


@pytest.fixture
def block(django_capture_on_commit_callbacks):
    def make(user, other):
        with django_capture_on_commit_callbacks(execute=True):
            relate(user=user, other=other, kind="block")

    return make


def test_a_block_ends_challenges_and_rematches_both_ways_but_no_running_match(
    ask, offer, people, race, block
):
    astrid, bjorn, _ = people
    running, played = race(), race()
    ask(astrid, played.id, "resign")
    pending = [
        offer(astrid, "@bjorn"),
        offer(bjorn, "@astrid"),
        ask(bjorn, played.id, "rematch").json()["id"],
    ]
    unrelated = offer(bjorn, "@carl")
    block(astrid, bjorn)
    assert set(Match.objects.filter(ending="cancelled").values_list("id", flat=True)) == set(pending)
    assert (running.match.status, store.load(unrelated).status) == ("running", "open")


@pytest.mark.parametrize(("blocker", "blocked", "goes"), [(0, 1, 1), (1, 0, 1), (1, 2, 1), (2, 1, 2)])
def test_at_a_larger_table_the_host_stays_or_else_the_blocked(
    ask, offer, people, block, monkeypatch, blocker, blocked, goes
):
    table, notices = offer(people[0], "open", "@carl", "open"), []
    ask(people[1], table, "join")
    monkeypatch.setattr(broadcast, "publish", lambda group, message: notices.append((group, message)))
    block(people[blocker], people[blocked])
    assert set(names(table)) == {None, *(user.username for user in people if user != people[goes])}
    theirs = [message for group, message in notices if group == broadcast.user_group(people[goes].pk)]
    assert {orjson.loads(message["frame"])["type"] for message in theirs} - {"inbox"} == {"table", "apart"}


def test_an_invited_player_who_is_away_keeps_the_invitation(ask, offer, people, make_user):
    table = offer(people[0], "@bjorn", "@carl")
    ask(people[1], table, "join")
    go_away(people[1], minutes=10)
    assert ask(people[2], table, "join").json()["seats"][1]["kind"] == "invited"
    assert ask(make_user("stranger"), table, "join").status_code == 409
    assert ask(people[1], table, "join").json()["status"] == "running"


def test_of_two_with_a_block_who_are_both_invited_the_first_to_accept_plays(ask, offer, people, block):
    block(people[1], people[2])
    table = offer(people[0], "@bjorn", "@carl")
    assert [ask(people[seat], table, "join").status_code for seat in (2, 1)] == [200, 403]
    assert names(table) == ["astrid", None, "carl"]
