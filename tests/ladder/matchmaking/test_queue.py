from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Relation
from games.matches import actions, store
from games.models import Match
from ladder import tasks
from ladder.catalogue import find_ladder
from ladder.matchmaking import matchmaker, queue
from ladder.models import Ticket
from tests.harness.prepared import make_match
from tests.ladder.factories import go_away, let_wait, rated, resign, result

pytestmark = pytest.mark.django_db
ROUTE = "/api/v1/queue/"
POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}
IDLE = {"match": None, "waiting": False, "ladder": None, "clock": None, "since": None}


def join(user, ladder="ravens", clock="standard"):
    return queue.join(user=user, ladder=ladder, clock=clock).match_id


def tables():
    tasks.pair_queue()
    return sorted(sorted(seat.name for seat in match.seat_list) for match in Match.objects.filter(ending=""))


def test_two_players_meet_and_keep_being_told_until_the_match_ends(api, make_user):
    astrid, bjorn = api(make_user("astrid")), api(make_user("bjorn"))
    assert astrid.get(ROUTE).json().items() >= IDLE.items()
    first = astrid.post(ROUTE, {"ladder": " Ravens "}).json()
    assert (first["match"], first["waiting"], first["ladder"], first["clock"]) == (
        None,
        True,
        "ravens",
        "standard",
    )
    let_wait(7)
    assert 7 <= astrid.get(ROUTE).json()["waited"] < 600
    second = bjorn.post(ROUTE, {"ladder": "ravens", "clock": "STANDARD"}).json()
    assert not second["waiting"]
    assert astrid.get(ROUTE).json()["match"] == astrid.get(ROUTE).json()["match"] == second["match"]

    match = astrid.get(f"/api/v1/matches/{second['match']}/").json()
    assert (match["status"], match["ladder"], match["clock"]["name"]) == ("running", "ravens", "standard")
    assert [(seat["rating"], seat["provisional"]) for seat in match["seats"]] == [(1500, True)] * 2
    astrid.post(f"/api/v1/matches/{match['id']}/resign/")
    assert bjorn.get(ROUTE).json().items() >= IDLE.items()
    assert not Ticket.objects.exists()


def test_leaving_before_and_after_the_pairing(api, make_user):
    astrid, bjorn = api(make_user("astrid")), api(make_user("bjorn"))
    astrid.post(ROUTE, {"ladder": "ravens"})
    assert astrid.delete(ROUTE).json().items() >= IDLE.items()
    assert astrid.delete(ROUTE).status_code == 200
    assert bjorn.post(ROUTE, {"ladder": "ravens"}).json()["waiting"]
    match_id = astrid.post(ROUTE, {"ladder": "ravens"}).json()["match"]
    assert bjorn.delete(ROUTE).json()["match"] == match_id
    assert bjorn.get(ROUTE).json()["match"] is None
    assert bjorn.post(ROUTE, {"ladder": "ravens"}).json()["match"] is None


def test_asking_again_just_after_a_pairing_gives_that_match_and_later_a_new_ticket(make_user, monkeypatch):
    monkeypatch.setattr(queue, "JUST_PAIRED", timedelta(hours=1))
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    join(astrid)
    match_id = join(bjorn)
    assert join(astrid) == join(bjorn) == match_id
    Match.objects.update(started_at=timezone.now() - timedelta(hours=2))
    assert (join(astrid), join(bjorn)) == (None, None)
    assert Ticket.objects.filter(match=None).count() == 2


def test_nobody_is_paired_live_while_in_a_live_match_with_people(api, make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    casual = make_match("ravens", ["astrid", "carl"], POSITION, clock="standard")
    reply = api(astrid).post(ROUTE, {"ladder": "ravens"}).json()
    assert (reply["waiting"], reply["paused"]) == (True, True)
    assert join(bjorn) is None
    assert tables() == [["astrid", "carl"]]
    assert matchmaker.start_match(find_ladder("ravens"), "standard", [astrid.pk, bjorn.pk]) is None
    actions.resign(match_id=casual, user_id=astrid.pk)
    assert api(astrid).get(ROUTE).json()["paused"] is False
    assert tables() == [["astrid", "bjorn"]]


@pytest.mark.parametrize(
    ("opponent", "clock", "wanted", "is_bot"),
    [
        ("bot:easy", "standard", "standard", False),
        ("carl", "daily", "standard", False),
        ("carl", "none", "standard", False),
        ("carl", "standard", "daily", False),
        ("carl", "standard", "standard", True),
    ],
)
def test_other_matches_keep_nobody_from_being_paired(make_user, opponent, clock, wanted, is_bot):
    astrid, bjorn = make_user("astrid", is_bot=is_bot), make_user("bjorn", is_bot=is_bot)
    make_match("ravens", ["astrid", opponent], POSITION, clock=clock)
    join(astrid, clock=wanted)
    assert join(bjorn, clock=wanted)


def test_a_live_pairing_withdraws_the_players_waiting_live_offers(
    api, make_user, django_capture_on_commit_callbacks
):
    astrid, carl = make_user("astrid"), make_user("carl")
    offers = [
        api(host)
        .post("/api/v1/matches/", {"game": "ravens", "seats": ["me", seat], "clock": clock})
        .json()["id"]
        for host, seat, clock in (
            (astrid, "@carl", "quick"),
            (astrid, "@carl", "daily"),
            (carl, "@astrid", "quick"),
        )
    ]
    join(astrid)
    with django_capture_on_commit_callbacks(execute=True):
        assert join(make_user("bjorn"))
    assert [store.load(table).status for table in offers] == ["aborted", "open", "open"]


def test_asking_again_keeps_ones_place_and_asking_for_something_else_replaces_it(make_user):
    astrid = make_user("astrid")
    since = queue.join(user=astrid, ladder="ravens").since
    assert queue.join(user=astrid, ladder="ravens").since == since
    assert queue.join(user=astrid, ladder="catan").since > since
    assert Ticket.objects.get().ladder == "catan"


@pytest.mark.parametrize(
    ("body", "fields", "status", "words"),
    [
        ({}, {}, 400, "ladder"),
        ({"ladder": "chess"}, {}, 400, "The ladders are: ravens"),
        ({"ladder": ["ravens"]}, {}, 400, "ladder"),
        ({"ladder": "ravens", "clock": "none"}, {}, 400, "quick, standard, daily"),
        ({"ladder": "ravens", "clock": {"move": 5}}, {}, 400, "clock"),
        ({"ladder": "ravens-bots"}, {}, 403, "bot accounts"),
        ({"ladder": "ravens"}, {"is_guest": True}, 403, "needs an account"),
    ],
)
def test_refusals_name_their_cause(api, make_user, body, fields, status, words):
    reply = api(make_user("astrid", **fields)).post(ROUTE, body)
    assert reply.status_code == status
    assert words in reply.json()["detail"]
    assert not Ticket.objects.exists()


def test_a_visitor_has_no_queue(api):
    assert {getattr(api(), method)(ROUTE).status_code for method in ("get", "post", "delete")} == {403}


def test_ladders_and_clocks_do_not_mix(make_user):
    join(make_user("astrid"))
    join(make_user("bjorn"), clock="quick")
    join(make_user("carl"), "catan")
    let_wait(600)
    assert tables() == []


def test_a_newcomer_gets_the_nearest_rating():
    join(rated("low", 1350))
    join(rated("high", 1660))
    join(rated("middle", 1520))
    assert tables() == [["high", "middle"]]


def test_the_gap_widens_with_waiting():
    join(rated("astrid", 1200))
    join(rated("bjorn", 2100))
    assert tables() == []
    let_wait(36)
    assert tables() == [["astrid", "bjorn"]]


@pytest.mark.parametrize("blocker", [0, 1])
def test_blocked_pairs_stay_apart(make_user, blocker):
    pair = [make_user("astrid"), make_user("bjorn")]
    Relation.objects.create(user=pair[blocker], other=pair[1 - blocker], kind="block")
    for user in pair:
        join(user)
    let_wait(600)
    assert tables() == []
    join(make_user("carl"))
    assert tables() == [["astrid", "carl"]]


def test_four_are_seated_at_once_and_three_after_a_minute(make_user):
    for name in "abcdefg":
        join(make_user(name), "catastrophes")
    assert tables() == [list("abcd")]
    let_wait(60)
    assert tables() == [list("abcd"), list("efg")]
    assert {(match.options["catastrophes"], match.options["layout"]) for match in Match.objects.all()} == {
        (True, "scattered")
    }


def test_a_leavers_ticket_no_longer_points_to_the_match(make_user):
    users = [make_user(name) for name in "abcd"]
    match = store.load([join(user, "catan") for user in users][-1])
    store.change(match.id, lambda draft: [setattr(clock, "moved", True) for clock in draft.match.clocks])
    resign(match, users[0])
    assert queue.ticket_of(users[0].pk) is None
    assert queue.ticket_of(users[1].pk).match_id == match.id


def test_someone_who_has_gone_away_is_paired_only_once_back(api, make_user):
    astrid = make_user("astrid")
    join(astrid)
    go_away(astrid, minutes=1)
    join(make_user("bjorn"))
    tasks.tidy_ladders()
    assert tables() == []
    api(astrid).get(ROUTE)
    assert tables() == [["astrid", "bjorn"]]


def test_a_daily_ticket_waits_offline(make_user):
    astrid = make_user("astrid")
    join(astrid, clock="daily")
    go_away(astrid, days=2)
    tasks.tidy_ladders()
    assert join(make_user("bjorn"), clock="daily")


@pytest.mark.parametrize(("clock", "away"), [("standard", {"minutes": 6}), ("daily", {"days": 4})])
def test_a_forgotten_ticket_is_dropped(make_user, clock, away):
    astrid = make_user("astrid")
    join(astrid, clock=clock)
    go_away(astrid, **away)
    tasks.tidy_ladders()
    assert not Ticket.objects.exists()


def test_a_ban_empties_the_ticket(make_user, django_capture_on_commit_callbacks):
    astrid = make_user("astrid")
    join(astrid)
    with django_capture_on_commit_callbacks(execute=True):
        astrid.is_active = False
        astrid.save()
    assert not Ticket.objects.exists()


def test_bot_accounts_meet_each_other_and_never_people(make_user):
    join(make_user("astrid"))
    assert join(make_user("robot", is_bot=True)) is None
    match = store.load(join(make_user("automaton", is_bot=True), "ravens-bots"))
    assert match.ladder == "ravens-bots"
    assert tables() == [["automaton", "robot"]]


def test_house_bots_fill_in_for_a_bot_account_nearest_rating_first(make_user):
    robot = make_user("robot", is_bot=True)
    result(robot, "easy", ladder="ravens-bots")
    result("hard", make_user("weakling", is_bot=True), ladder="ravens-bots")
    join(robot)
    join(make_user("settler", is_bot=True), "catan")
    assert tables() == []
    let_wait(10)
    assert tables() == [["bot:easy", "bot:hard", "bot:normal", "settler"], ["bot:hard", "robot"]]


def test_lengths_and_waits_count_only_those_who_could_be_paired(make_user):
    for name, clock in (("a", "daily"), ("b", "quick"), ("c", "quick")):
        let_wait(100)
        join(make_user(name), "catan", clock)
    go_away(make_user("b"), minutes=1)
    let_wait(20)
    assert (queue.lengths()["catan"], queue.lengths()["ravens"]) == (2, 0)
    assert 20 <= queue.longest_waits()["catan"] < 120
    assert queue.longest_waits()["ravens"] == 0
