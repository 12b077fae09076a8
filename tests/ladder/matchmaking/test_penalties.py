from datetime import timedelta

import pytest
from django.db.models import F

from games.matches import actions, deadlines, site_time, store
from games.models import Heartbeat, Match
from games.refusals import Conflict, Forbidden
from ladder.matchmaking import queue
from ladder.matchmaking.penalties import penalty_of
from ladder.models import Lapse, Ticket
from tests.ladder.factories import begin, finish, go_away, resign, stall

pytestmark = pytest.mark.django_db


@pytest.fixture
def people(make_user):
    return [make_user(name) for name in ("astrid", "bjorn", "carl", "dagny")]


def paired(*users, clock="standard"):
    return store.load([queue.join(user=user, ladder="ravens", clock=clock).match_id for user in users][-1])


def lapses():
    return sorted(Lapse.objects.filter(forgiven=False).values_list("user__username", "kind"))


def let_pass(**time):
    Lapse.objects.update(noted_at=F("noted_at") - timedelta(**time))


def test_the_first_lapse_is_a_warning_and_the_second_a_time_out(api, people):
    astrid, client = people[0], api(people[0])
    assert client.get("/api/v1/queue/").json()["warning"] is None
    stall(astrid, people[1])
    reply = client.post("/api/v1/queue/", {"ladder": "catan"}).json()
    assert (reply["waiting"], reply["timeout_until"]) == (True, None)
    assert "closed to you for 5 min" in reply["warning"]

    stall(astrid, people[1])
    assert not Ticket.objects.exists()
    refused = client.post("/api/v1/queue/", {"ladder": "ravens"})
    assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")
    assert "again in 5 min" in refused.json()["detail"]
    assert client.get("/api/v1/queue/").json()["timeout_until"]
    let_pass(minutes=5)
    assert client.post("/api/v1/queue/", {"ladder": "ravens"}).json()["waiting"]


def test_time_outs_grow_and_are_forgotten_after_a_week(people):
    minutes = []
    for _ in range(7):
        stall(*people[:2])
        minutes.append(penalty_of(people[0].pk).minutes_left)
    assert minutes == [0, 5, 15, 60, 240, 1440, 1440]
    assert penalty_of(people[1].pk) == (0, None)
    let_pass(days=7)
    stall(*people[:2])
    assert penalty_of(people[0].pk) == (1, None)


def test_resigning_a_game_of_two_and_anything_casual_are_no_lapses(people):
    resign(begin(*people[:2]), people[0])
    stall(*people[:2], rated=False)
    casual = begin(*people, ladder="catan", rated=False)
    resign(casual, people[0])
    queue.join(user=people[0], ladder="catan")
    assert lapses() == []


def draw_five(match, user):
    for version in range(5):
        actions.make_move(
            match_id=match.id, user_id=user.pk, request={"move": "draw flight", "version": version}
        )


def test_walking_out_before_the_first_move_is_a_lapse(people):
    resign(paired(*people[:2]), people[0])
    assert lapses() == [("astrid", "no_show")]


@pytest.mark.parametrize("give_up", [actions.resign, actions.abort_as_player])
def test_aborting_after_a_look_at_ones_cards_is_a_lapse(people, give_up):
    match = paired(*people[:2])
    draw_five(match, people[0])
    assert give_up(match_id=match.id, user_id=people[0].pk).status == "aborted"
    assert lapses() == [("astrid", "aborted")]


@pytest.mark.parametrize(("clock", "expected"), [("standard", []), ("daily", [("astrid", "aborted")])])
def test_giving_up_on_a_player_who_has_left_a_live_match_is_no_lapse(people, clock, expected):
    match = paired(*people[:2], clock=clock)
    draw_five(match, people[0])
    go_away(people[1], minutes=1)
    resign(match, people[0])
    assert lapses() == expected


def test_giving_up_after_the_others_first_move_was_due_is_their_lapse(people):
    match = paired(*people[:2])
    draw_five(match, people[0])

    def let_the_first_move_pass(draft):
        late = draft.match.clocks[match.seat_of(people[1].pk).number]
        draft.match.deadline = late.deadline = draft.now - 10

    store.change(match.id, let_the_first_move_pass)
    with pytest.raises(Conflict):
        resign(match, people[0])
    assert lapses() == [("bjorn", "no_show")]


def test_not_showing_up_is_the_absent_players_lapse(people):
    match = paired(*people[:2])
    match = actions.make_move(
        match_id=match.id, user_id=people[0].pk, request={"move": "draw flight", "version": 0}
    )
    Heartbeat.objects.update_or_create(pk=1, defaults={"site_time": site_time.now() + 3600})
    assert deadlines.enforce(match_id=match.id).ending == "no_show"
    assert lapses() == [("bjorn", "no_show")]


def test_leaving_a_table_to_a_bot_counts_at_once_and_only_once(people):
    stall(*people[:2])
    match = begin(*people, ladder="catan")
    resign(match, people[0])
    with pytest.raises(Forbidden):
        queue.join(user=people[0], ladder="catan")
    finish(match, *people)
    assert lapses() == [("astrid", "left"), ("astrid", "stalled")]


def test_leaving_a_table_to_a_bot_takes_a_waiting_ticket_away(people):
    stall(*people[:2])
    match = begin(*people, ladder="catan")
    queue.join(user=people[0], ladder="ravens")
    resign(match, people[0])
    assert not Ticket.objects.exists()


def test_annulling_or_aborting_a_match_forgives_its_lapses(people):
    actions.annul(match_id=stall(*people[:2]).id)
    resign(begin(*people, ladder="catan"), people[0])
    queue.join(user=people[0], ladder="ravens")
    actions.abort(match_id=Match.objects.get(status="running").id)
    assert lapses() == []


def test_reinstating_a_match_brings_back_only_the_lapses_that_its_annulment_forgave(people):
    pardoned, other = stall(people[0], people[1]), stall(people[2], people[3])
    Lapse.objects.filter(match=pardoned.id).update(forgiven=True)
    for match in (pardoned, other):
        actions.annul(match_id=match.id)
        actions.reinstate(match_id=match.id)
    assert lapses() == [("carl", "stalled")]
