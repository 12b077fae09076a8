import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.harness.processes import ROOT
from tests.tournaments.pairing.field import Field
from tournaments.pairing import Player, later_rounds, pair, swiss


def all_pairings(players):
    """With an odd number, one of the tables has a single player."""
    if not players:
        yield []
        return
    first, *rest = players
    if len(players) % 2:
        yield from ([(first,), *tables] for tables in all_pairings(rest))
    for other in rest:
        others = [player for player in rest if player is not other]
        yield from ([(first, other), *tables] for tables in all_pairings(others))


def extra_starts(player):
    return sum(1 if seat == 0 else -1 for seat, _ in player.seats)


def cost(tables):
    pairs, byes = [t for t in tables if len(t) == 2], [t[0] for t in tables if len(t) == 1]
    starts = [extra_starts(p) + change for t in pairs for p, change in zip(t, (1, -1), strict=True)]
    return (
        sum(a.opponents.count(b.id) for a, b in pairs) + sum(player.byes for player in byes),
        sum(player.score for player in byes),
        sum((a.score - b.score) ** 2 for a, b in pairs),
        sum(extra**2 for extra in [*starts, *map(extra_starts, byes)]),
    )


def cost_of(field, pairing):
    tables = [*pairing.tables, *([id] for id in pairing.byes)]
    return cost([[field.players[id] for id in table] for table in tables])


@pytest.mark.parametrize("count", range(2, 10))
def test_a_last_round_is_as_good_as_the_best_of_all_pairings(count):
    for seed in range(3):
        field = Field(count, 2, seed)
        for number in range(9):
            pairing = field.pair(later_rounds=0)
            best = min(cost([sorted(t, key=extra_starts) for t in ts]) for ts in all_pairings(field.ranked()))
            assert cost_of(field, pairing) == best
            field.play(pairing)
            if number % 4 == 2:
                field.withdraw()
                field.enter()


@pytest.mark.parametrize("count", range(3, 19))
def test_a_small_field_has_no_repeat_and_no_second_bye_while_opponents_are_left(count):
    for seed in range(12 if count < 11 else 3):
        field = Field(count, 2, seed)
        assert field.play_rounds(min(9, count - 1 + count % 2)) == 0
        assert max(player.byes for player in field.ranked()) == count % 2


def test_without_looking_ahead_six_players_can_run_into_a_repeat():
    repeats = 0
    for seed in range(12):
        field = Field(6, 2, seed)
        for _ in range(4):
            repeats += field.repeats((pairing := field.pair(later_rounds=0)).tables)
            field.play(pairing)
    assert repeats


@pytest.mark.parametrize("count", range(2, 9))
def test_with_more_rounds_than_opponents_meetings_and_byes_stay_level(count):
    for seed in range(5):
        field = Field(count, 2, seed)
        field.play_rounds(9)
        met = Counter(a.opponents.count(b.id) for a, b in combinations(field.ranked(), 2))
        byes = [player.byes for player in field.ranked()]
        assert max(met) - min(met) <= 1
        assert max(byes) - min(byes) <= 1


def test_a_lone_leader_does_not_get_the_bye():
    players = [Player(id, score, (), (), 0) for id, score in enumerate([2, 1, 1, 0, 0])]
    assert pair(players, 2, 1).byes == [4]


def test_two_players_take_turns_to_start():
    field = Field(2, 2, 1)
    field.play_rounds(6)
    assert sorted([seat for seat, _ in p.seats] for p in field.ranked()) == [[0, 1] * 3, [1, 0] * 3]


def test_two_triangles_cannot_be_paired_but_a_ring_can_twice():
    assert not later_rounds.can_play([(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5)], 6, 1)
    ring = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5)]
    assert [later_rounds.can_play(ring, 6, rounds) for rounds in (1, 2, 3)] == [True, True, False]


@pytest.mark.slow
@pytest.mark.parametrize("count", [41, 60, 75])
def test_likely_pairs_lose_nothing_in_repeats_byes_or_scores(count, monkeypatch):
    field = Field(count, 2, count)
    for _ in range(9):
        pairing = field.pair()
        with monkeypatch.context() as patch:
            patch.setattr(swiss, "FULL_GRAPH_UP_TO", count + 1)
            assert cost_of(field, pairing)[:3] == cost_of(field, field.pair())[:3]
        field.play(pairing)


def test_more_pairs_are_tried_if_the_likely_ones_force_a_repeat():
    # The upper half have all met, so each needs an opponent from far below.
    upper = [Player(id, 5, tuple(set(range(25)) - {id}), (), 0) for id in range(25)]
    lower = [Player(id, Random(id).randrange(2), (), (), 0) for id in range(25, 50)]
    tables = pair(upper + lower, 2, 1).tables
    assert [sorted(id < 25 for id in table) for table in tables] == [[False, True]] * 25


@pytest.mark.slow
def test_pairing_needs_neither_django_nor_numpy_and_imports_networkx_late():
    program = """
import sys
sys.modules.update(numpy=None, django=None)
from tournaments.pairing import Player, pair
assert "networkx" not in sys.modules
print(pair([Player(1, 0, (2,), ((0, 2),), 0), Player(2, 1, (1,), ((1, 2),), 0)], 2, 0).tables)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[[2, 1]]\n"
