from functools import partial

import pytest

from games.matches import actions, store
from games.models import Match
from tests.harness.threads import together
from tournaments import entries, organising
from tournaments.models import Round
from tournaments.running import rounds

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_last_place_goes_to_one_player(event, make_user):
    cup = event(1, max_players=2)
    joins = [partial(entries.join, tournament_id=cup.id, user=make_user(f"late{n}")) for n in range(4)]
    assert (together(*joins).count("conflict"), cup.read()["players"]) == (3, 2)


def test_two_starts_and_several_workers_make_one_round(event, make_user):
    cup = event(12)
    assert (
        together(*[partial(organising.start, tournament_id=cup.id, user=make_user("olga"))] * 2).count(None)
        == 1
    )
    together(*[partial(rounds.advance, cup.id)] * 4)
    assert (Round.objects.count(), Match.objects.count()) == (1, 6)


def test_rated_matches_that_end_together_all_count(event):
    cup = event(12, rated=True)
    matches = map(store.load, cup.start()["rounds"][0]["matches"])
    ends = [
        partial(actions.resign, match_id=match.id, user_id=match.seat_list[0].user_id) for match in matches
    ]
    together(*ends, *[partial(rounds.advance, cup.id)] * 2)
    shown = cup.advance()
    assert (sum(line["score"] for line in shown["standings"]), len(shown["rounds"])) == (6, 2)
