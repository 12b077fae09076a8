import pickle

import pytest

from tests.tournaments.pairing.field import Field
from tournaments.pairing import Player, pair

NO_REPEATS_FROM = {2: 17, 4: 60}
"""With this many players, nine rounds need no repeat."""


def play_checked_round(field):
    ids, pairing = [player.id for player in field.ranked()], field.pair()
    assert sorted([*pairing.byes, *(id for table in pairing.tables for id in table)]) == sorted(ids)
    sizes = [len(table) for table in pairing.tables]
    if field.seats == 2:
        assert (set(sizes), len(pairing.byes)) == ({2}, len(ids) % 2)
    elif len(ids) == 5:
        assert sizes == [4]
    else:
        assert (set(sizes) <= {3, 4}, sizes.count(3) < 4, pairing.byes) == (True, True, [])
    best_ranks = [min(map(ids.index, table)) for table in pairing.tables]
    assert best_ranks == sorted(best_ranks)
    if len(ids) >= NO_REPEATS_FROM[field.seats]:
        assert field.repeats(pairing.tables) == 0
        assert not any(field.players[id].byes for id in pairing.byes)
    field.play(pairing)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "least"), [(2, 2), (4, 3)])
def test_every_field_with_withdrawals_and_late_entries(seats, least):
    for count in range(least, 201):
        field = Field(count, seats, count)
        play_checked_round(field)
        if count > least:
            field.withdraw()
        play_checked_round(field)
        field.enter()
        play_checked_round(field)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("count", [21, 70, 200])
def test_nine_rounds_with_many_withdrawals(seats, count):
    field = Field(count, seats, 1)
    for _ in range(9):
        play_checked_round(field)
        field.withdraw()
        field.withdraw()
        field.enter()


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("count", [9, 45])
def test_only_the_arguments_decide(seats, count):
    field = Field(count, seats, 1)
    field.play_rounds(1)
    function, players = pickle.loads(pickle.dumps((pair, field.ranked())))
    assert pickle.loads(pickle.dumps(function(players, seats, 7))) == pair(field.ranked(), seats, 7)
    assert pair(players, seats, 7) != pair(players, seats, 8)


@pytest.mark.parametrize(
    ("ids", "seats", "cause"),
    [
        ([], 2, "at least 2 players"),
        ([1], 2, "at least 2 players"),
        ([1, 2], 4, "at least 3 players"),
        ([1, 2, 3], 3, "two or four seats"),
        ([1, 1], 2, "twice"),
    ],
)
def test_what_cannot_be_paired_is_refused(ids, seats, cause):
    with pytest.raises(ValueError, match=cause):
        pair([Player(id, 0, (), (), 0) for id in ids], seats, 1)
