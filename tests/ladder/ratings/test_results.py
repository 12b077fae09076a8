from datetime import timedelta

import pytest
from django.db.models import F

from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import actions, rematches, seating, store
from games.refusals import Conflict
from ladder.models import GameTotal, LedgerEntry, Rating, Rivalry
from tests.ladder.factories import (
    assert_buckets_match_ratings,
    begin,
    finish,
    rated,
    rating_of,
    resign,
    result,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def astrid(make_user):
    return make_user("astrid")


@pytest.fixture
def bjorn(make_user):
    return make_user("bjorn")


def changes(match):
    return {seat.name: seat.rating_change for seat in store.load(match.id).seat_list}


def test_a_result_moves_both_ratings_once(astrid, bjorn):
    match = resign(begin(astrid, bjorn), bjorn)
    with pytest.raises(Conflict):
        resign(match, astrid)
    rematches.offer_or_accept(match_id=match.id, user=bjorn)
    assert (rating_of(astrid), rating_of(bjorn)) == ((1520, 1), (1480, 1))
    assert changes(match) == {"astrid": 20, "bjorn": -20}
    assert [(seat.rating, seat.provisional) for seat in store.load(match.id).seat_list] == [(1500, True)] * 2
    assert sorted(LedgerEntry.objects.values_list("place", "before", "change")) == [
        (1, 1500, 20),
        (2, 1500, -20),
    ]
    assert_buckets_match_ratings()


def test_the_tenth_game_is_the_last_with_the_larger_k():
    match = result(rated("tenth", 1500, games=9), rated("eleventh", 1500, games=10))
    assert changes(match) == {"tenth": 20, "eleventh": -10}
    assert {seat.name: seat.provisional for seat in match.seat_list} == {"tenth": True, "eleventh": False}
    assert set(Rating.objects.values_list("section", flat=True)) == {"ranked"}
    assert_buckets_match_ratings()


def test_a_result_starts_from_the_ratings_at_its_end(astrid, bjorn):
    slow = begin(astrid, bjorn)
    result(astrid, bjorn)
    assert changes(finish(slow, astrid, bjorn)) == {"astrid": 18, "bjorn": -18}


def test_four_are_rated_by_place_and_a_leaver_comes_last(make_user):
    a, b, c, d = (make_user(name) for name in "abcd")
    match = begin(a, b, c, d, ladder="catan")
    resign(match, a)
    assert changes(finish(match, a, b, c, d)) == {"b": 20, "c": 7, "d": -7, "a": -20}
    assert (rating_of(b, "catan"), rating_of(b, "catastrophes")) == ((1520, 1), (1500, 0))


def test_a_rated_table_counts_and_a_casual_one_does_not(astrid, bjorn):
    result(astrid, bjorn, rated=False)
    assert not Rating.objects.exists()
    table = seating.open_table(
        host=astrid,
        game=GAMES["ravens"],
        options={},
        clock=PRESETS["quick"],
        seats=["me", "open"],
        rated=True,
    )
    finish(seating.join(match_id=table.id, user=bjorn), bjorn, astrid)
    assert rating_of(bjorn) == (1520, 1)


def test_an_aborted_match_is_not_rated(astrid, bjorn):
    actions.abort(match_id=begin(astrid, bjorn).id)
    assert not LedgerEntry.objects.exists()
    assert not GameTotal.objects.exists()


@pytest.mark.parametrize("ladder", ["ravens", "ravens-bots"])
@pytest.mark.parametrize("house", [True, False])
def test_a_game_that_starts_with_a_bot_never_moves_a_persons_rating(astrid, make_user, ladder, house):
    match = result(astrid, "easy" if house else make_user("robot", is_bot=True), ladder=ladder)
    assert set(changes(match).values()) == {None}
    assert not Rating.objects.exists()


def test_a_house_bot_in_several_seats_has_one_entry(make_user):
    robot = make_user("robot", is_bot=True)
    match = result("easy", "easy", robot, "hard", ladder="catan-bots")
    assert sorted(seat.rating_change for seat in match.seat_list) == [-20, -7, 7, 20]
    standing = {rating.name: (rating.value, rating.games, rating.wins) for rating in Rating.objects.all()}
    assert standing == {"bot:easy": (1527, 1, 1), "robot": (1493, 1, 0), "bot:hard": (1480, 1, 0)}
    assert_buckets_match_ratings()


def test_the_sixth_win_over_one_opponent_in_a_day_pays_nothing(astrid, bjorn, make_user):
    paid = [changes(result(astrid, bjorn)) for _ in range(6)]
    assert [change["astrid"] for change in paid] == [20, 18, 16, 14, 13, 0]
    assert paid[-1]["bjorn"] == 0
    assert changes(result(astrid, make_user("carl")))["astrid"] > 0
    assert changes(result(bjorn, astrid))["astrid"] < 0
    assert changes(result(astrid, bjorn))["astrid"] == 0
    LedgerEntry.objects.update(made_at=F("made_at") - timedelta(hours=24))
    assert changes(result(astrid, bjorn))["astrid"] > 0


def test_at_a_larger_table_only_the_repeated_pair_is_left_out(astrid, bjorn, make_user):
    for number in range(5):
        result(astrid, make_user(f"third{number}"), bjorn, ladder="catan")
    match = result(astrid, bjorn, make_user("fresh"), ladder="catan")
    assert changes(match) == {"astrid": 8, "bjorn": 12, "fresh": -20}


def test_wins_over_a_house_bot_keep_paying(make_user):
    robot = make_user("robot", is_bot=True)
    assert all(changes(result(robot, "easy", ladder="ravens-bots"))["robot"] > 0 for _ in range(7))


def test_annulling_takes_back_that_match_alone(astrid, bjorn):
    first = result(astrid, bjorn)
    result(astrid, bjorn)
    actions.annul(match_id=first.id)
    with pytest.raises(Conflict):
        actions.annul(match_id=first.id)
    assert (rating_of(astrid), rating_of(bjorn)) == ((1518, 1), (1482, 1))
    assert changes(first) == {"astrid": None, "bjorn": None}
    assert GameTotal.objects.filter(user=astrid).values_list("played", "won").get() == (1, 1)
    assert Rivalry.objects.filter(user=bjorn).values_list("played", "ahead", "behind").get() == (1, 0, 1)
    assert_buckets_match_ratings()


def test_reinstating_undoes_an_annulment_once(astrid, bjorn):
    first = result(astrid, bjorn)
    with pytest.raises(Conflict, match="not been annulled"):
        actions.reinstate(match_id=first.id)
    actions.annul(match_id=first.id)
    result(astrid, bjorn)
    assert not actions.reinstate(match_id=first.id).annulled
    with pytest.raises(Conflict):
        actions.reinstate(match_id=first.id)
    assert (rating_of(astrid), rating_of(bjorn)) == ((1540, 2), (1460, 2))
    assert changes(first) == {"astrid": 20, "bjorn": -20}
    assert GameTotal.objects.filter(user=astrid).values_list("played", "won").get() == (2, 2)
    assert_buckets_match_ratings()


def test_a_shared_first_place_is_a_draw(astrid, bjorn):
    assert changes(result(astrid, bjorn, places=[1, 1])) == {"astrid": 0, "bjorn": 0}
    assert set(GameTotal.objects.values_list("played", "won", "drawn")) == {(1, 0, 1)}
    assert set(Rivalry.objects.values_list("played", "ahead", "behind")) == {(1, 0, 0)}
