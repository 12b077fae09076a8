"""Real threads, each with a connection of its own, held at a barrier until all have read what they act on."""

import threading
from functools import partial

import pytest

from games.matches import actions, store
from games.models import Match, Seat
from ladder.matchmaking import matchmaker, queue
from ladder.models import GameTotal, LedgerEntry, Placing, Rating, Season, Ticket
from ladder.ratings import rebuild
from ladder.standings import seasons
from tests.harness.threads import together
from tests.ladder.factories import assert_buckets_match_ratings, begin, finish, rated, rating_of, result

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def meet_at(monkeypatch):
    """`meet_at(2, (module, "function"), …)`: each thread waits for the others at its first such call."""

    def arrange(threads, *places):
        barrier, waited = threading.Barrier(threads), threading.local()

        def held(function, *args, **kwargs):
            if not hasattr(waited, "once"):
                waited.once = barrier.wait(60)
            return function(*args, **kwargs)

        for module, name in places:
            monkeypatch.setattr(module, name, partial(held, getattr(module, name)))

    return arrange


@pytest.fixture
def people(make_user):
    return [make_user(name) for name in ("astrid", "bjorn", "carl", "dagny")]


def line_up(*users):
    for user in users:
        Ticket.objects.create(user=user, ladder="ravens", clock="daily", rating=1500)


def assert_books_agree():
    assert_buckets_match_ratings()
    assert rebuild.ratings_from_ledger() == 0


def test_two_matchmakers_seat_a_pair_once(people, meet_at):
    line_up(*people[:2])
    meet_at(2, (matchmaker, "start_match"))
    together(matchmaker.pair_everybody, matchmaker.pair_everybody)
    assert set(Ticket.objects.values_list("match", flat=True)) == {Match.objects.get().id}


def test_two_matchmakers_who_want_one_player_for_different_tables(people, meet_at):
    line_up(*people[:3])
    meet_at(2, (matchmaker, "start_match"))
    ladder = matchmaker.all_ladders()["ravens"]
    made = together(
        *(
            lambda rival=rival: matchmaker.start_match(ladder, "daily", [rival.pk, people[1].pk])
            for rival in people[::2]
        )
    )
    assert made.count(None) == 1
    assert Seat.objects.filter(user=people[1]).count() == 1
    assert Ticket.objects.filter(match=None).count() == 1


def test_a_crowd_that_joins_at_once_gets_one_seat_each(make_user, meet_at):
    crowd = [make_user(f"p{number}") for number in range(6)]
    meet_at(6, (matchmaker, "pair_new_ticket"))
    together(*(partial(queue.join, user=user, ladder="ravens", clock="daily") for user in crowd))
    matchmaker.pair_everybody()
    assert sorted(Seat.objects.values_list("user", flat=True)) == [user.pk for user in crowd]


def test_a_double_click_does_not_queue_again_after_the_pairing(people, monkeypatch):
    line_up(people[0])
    join, issue = partial(queue.join, user=people[1], ladder="ravens", clock="daily"), queue._issue_ticket

    def let_the_twin_go_first(*args, **kwargs):
        monkeypatch.undo()
        together(join)
        return issue(*args, **kwargs)

    monkeypatch.setattr(queue, "_issue_ticket", let_the_twin_go_first)
    assert join().match_id == Match.objects.get().id
    assert not Ticket.objects.filter(match=None).exists()


def test_whoever_leaves_after_being_chosen_is_not_seated(people, monkeypatch):
    line_up(*people[:2])
    start_match = matchmaker.start_match

    def leave_first(*args):
        assert together(partial(queue.leave, user_id=people[0].pk)) == [None]
        return start_match(*args)

    monkeypatch.setattr(matchmaker, "start_match", leave_first)
    matchmaker.pair_everybody()
    assert not Match.objects.exists()
    assert list(Ticket.objects.values_list("user", "match")) == [(people[1].pk, None)]


def test_whoever_leaves_while_being_seated_is_told_of_the_match(people, meet_at):
    line_up(*people[:2])
    meet_at(2, (matchmaker, "create_match"), (queue, "leave"))
    _, too_late = together(matchmaker.pair_everybody, lambda: queue.leave(user_id=people[0].pk))
    assert too_late.match_id == Match.objects.get().id == queue.ticket_of(people[1].pk).match_id


def test_two_matches_of_one_player_that_end_together_both_count(people, meet_at):
    astrid, bjorn, carl, _ = people
    ends = [partial(finish, begin(astrid, rival), astrid, rival) for rival in (bjorn, carl)]
    meet_at(2, (store, "_write"))
    together(*ends)
    assert rating_of(astrid) == (1539, 2)
    assert sorted(LedgerEntry.objects.filter(won=True).values_list("before", "change")) == [
        (1500, 20),
        (1520, 19),
    ]
    assert GameTotal.objects.get(user=astrid).won == 2
    assert_books_agree()


def test_tables_of_the_same_players_in_every_order_do_not_deadlock(people, meet_at):
    orders = [people[turn:] + people[:turn] for turn in range(4)] + [people[::-1]]
    ends = [partial(finish, begin(*order, ladder="catan"), *order) for order in orders]
    meet_at(len(ends), (store, "_write"))
    together(*ends)
    assert set(Rating.objects.values_list("games", flat=True)) == {5}
    assert_books_agree()


def test_an_annulment_during_a_new_result(people, meet_at):
    astrid, bjorn = people[:2]
    old, new = result(astrid, bjorn), begin(astrid, bjorn)
    meet_at(2, (store, "_write"))
    together(partial(actions.annul, match_id=old.id), partial(finish, new, astrid, bjorn))
    entry = LedgerEntry.objects.get(match=new.id, won=True)
    assert (entry.before, entry.change) in {(1500, 20), (1520, 18)}
    assert (rating_of(astrid), rating_of(bjorn)) == ((1500 + entry.change, 1), (1500 - entry.change, 1))
    assert_books_agree()


def test_two_annulments_take_a_result_back_once(people, meet_at):
    annul = partial(actions.annul, match_id=result(*people[:2]).id)
    meet_at(2, (store, "_write"))
    assert together(annul, annul).count("conflict") == 1
    assert rating_of(people[0]) == (1500, 0)


def test_two_beats_archive_a_season_once(meet_at):
    rated("astrid", 1600)
    Season.objects.create(starts_on="2020-01-01")
    meet_at(2, (seasons, "current"))
    together(seasons.roll_over, seasons.roll_over)
    assert (Placing.objects.count(), Season.objects.count()) == (1, 2)
