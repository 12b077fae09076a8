from functools import cache
from itertools import combinations, permutations

import pytest

from tests.tournaments.pairing.field import Field


def all_seatings(ids, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(ids, sizes[0]):
        rest = [id for id in ids if id not in table]
        yield from ([table, *tables] for tables in all_seatings(rest, sizes[1:]))


def cost(field, table):
    had = [field.players[id].seats for id in table]
    same_seats = sum(earlier == seat for seat, seats in enumerate(had) for earlier, _ in seats)
    threes = sum(size == len(table) == 3 for seats in had for _, size in seats)
    return field.repeats([table]), same_seats, threes


def total(costs):
    return tuple(map(sum, zip(*costs, strict=True)))


@pytest.mark.slow
@pytest.mark.parametrize("count", [3, 4, 6, 7, 8, 9, 10])
def test_a_last_round_is_as_good_as_the_best_of_all_seatings(count):
    field = Field(count, 4, count)
    for number in range(7):
        pairing = field.pair(later_rounds=0)
        cheapest = cache(lambda table: min(cost(field, order) for order in permutations(table)))
        seatings = all_seatings(list(field.players), [len(table) for table in pairing.tables])
        best = min(total(map(cheapest, tables)) for tables in seatings)
        assert total(cost(field, table) for table in pairing.tables) == best
        field.play(pairing)
        if number == 3:
            field.withdraw()
            field.enter()


def test_five_players_take_turns_to_sit_out():
    field = Field(5, 4, 1)
    field.play_rounds(5)
    assert [player.byes for player in field.ranked()] == [1] * 5


@pytest.mark.slow
@pytest.mark.parametrize("count", [16, 20, 24])
def test_a_club_plays_four_rounds_without_a_repeat(count):
    assert [Field(count, 4, seed).play_rounds(4) for seed in range(4)] == [0] * 4


@pytest.mark.parametrize("count", [40, 200])
def test_a_large_field_has_each_seat_once_in_four_rounds(count):
    field = Field(count, 4, 1)
    field.play_rounds(4)
    assert {tuple(sorted(seat for seat, _ in player.seats)) for player in field.ranked()} == {(0, 1, 2, 3)}


@pytest.mark.parametrize("count", [30, 41, 103])
def test_nobody_sits_at_a_three_twice_while_there_are_plenty_who_have_not(count):
    field = Field(count, 4, 1)
    field.play_rounds(3)
    assert max(sum(size == 3 for _, size in player.seats) for player in field.ranked()) == 1
