"""Which results count towards the ten games that a rank needs."""

import pytest

from games.catalogue import GAMES
from games.matches import actions, store
from ladder.models import Rating
from ladder.ratings import rebuild
from tests.ladder.factories import assert_buckets_match_ratings, begin, finish, rated, resign, result, stall

pytestmark = pytest.mark.django_db


def standing(user):
    rating = Rating.objects.get(user=user)
    return rating.games, rating.games_to_rank, rating.section


def play_until(match, reached):
    while not reached(match := store.load(match.id)):
        seat, rules = match.rules.to_act(match.state)[0], GAMES[match.game].rules
        request = {"move": rules.write_move(rules.default_move(match.state, seat)), "version": match.version}
        actions.make_move(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)
    return match


def test_ten_games_thrown_at_once_give_no_rank(make_user):
    astrid, accomplice = make_user("astrid"), make_user("accomplice")
    for _ in range(10):
        resign(begin(astrid, accomplice), accomplice)
    assert standing(astrid) == (10, 10, "provisional")
    assert standing(accomplice) == (10, 5, "provisional")
    assert rebuild.ratings_from_ledger() == 0
    assert standing(astrid) == (10, 10, "provisional")
    assert_buckets_match_ratings()


def test_wins_that_do_not_pay_do_not_count(make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    last = [result(astrid, bjorn) for _ in range(10)][-1]
    assert standing(astrid) == (10, 5, "provisional")
    actions.annul(match_id=last.id)
    assert standing(astrid) == (9, 5, "provisional")
    actions.reinstate(match_id=last.id)
    assert standing(astrid) == (10, 5, "provisional")


def test_a_win_on_time_in_the_first_turns_does_not_count(make_user):
    stall(make_user("bjorn"), astrid := make_user("astrid"))
    assert standing(astrid) == (1, 10, "provisional")


@pytest.mark.parametrize(("turns", "to_rank"), [(5, 10), (6, 9)])
def test_a_resignation_counts_once_both_have_finished_three_turns(make_user, turns, to_rank):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    match = play_until(begin(astrid, bjorn), lambda now: now.moves.filter(text="end").count() == turns)
    mover = match.state.turn
    resign(play_until(match, lambda now: now.state.turn != mover), bjorn)
    assert standing(astrid) == (1, to_rank, "provisional")


@pytest.mark.parametrize(("round_", "to_rank"), [(2, 10), (3, 9)])
def test_in_catan_that_is_after_the_second_round(make_user, round_, to_rank):
    astrid, *others = (make_user(name) for name in ("astrid", "bjorn", "carl"))
    match = play_until(begin(astrid, *others, ladder="catan"), lambda now: now.state.round == round_)
    for user in others:
        resign(match, user)
    assert standing(astrid) == (1, to_rank, "provisional")


def test_a_match_that_is_played_out_counts_though_somebody_left_it_early(make_user):
    players = [make_user(name) for name in ("astrid", "bjorn", "carl")]
    finish(resign(begin(*players, ladder="catan"), players[2]), *players)
    assert standing(players[0]) == (1, 9, "provisional")


def test_a_rank_already_earned_is_kept(make_user):
    astrid, accomplice = rated("astrid", 1600), make_user("accomplice")
    resign(begin(astrid, accomplice), accomplice)
    assert standing(astrid) == (11, 0, "ranked")
