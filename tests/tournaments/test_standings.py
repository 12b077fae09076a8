from fractions import Fraction
from random import Random

from tournaments.running.standings import Finish, Outcome, rank


def table(*players, final=False):
    """In the order of their places: entries, or pairs of an entry and its points."""
    pairs = [one if isinstance(one, tuple) else (one, 0) for one in players]
    return Outcome(
        [Finish(entry, place, points, False) for place, (entry, points) in enumerate(pairs, 1)], final
    )


def summary(lines):
    return [(line.entry, line.rank, line.ahead_by) for line in lines]


def test_with_two_seats_ties_go_by_the_opponents_wins():
    outcomes = [table("a", "b"), table("c", "d"), table("e"), table("a", "c"), table("b", "e"), table("d")]
    lines = rank("edcba", (), outcomes, 2)
    assert [(line.entry, line.score, line.opponents) for line in lines] == [
        *[("a", 2, 2), ("c", 1, 3), ("b", 1, 3), ("e", 1, 1), ("d", 1, 1)]
    ]
    assert summary(lines) == [
        ("a", 1, "score"),
        ("c", 2, None),
        ("b", 2, "opponents"),
        ("e", 4, None),
        ("d", 4, None),
    ]


def test_a_played_win_is_ahead_of_a_bye_when_all_else_is_level():
    lines = rank("cba", (), [table("a", "b"), table("c")], 2)
    assert summary(lines) == [("a", 1, "byes"), ("c", 2, "score"), ("b", 3, None)]


def test_in_catan_ties_go_by_points_and_then_by_share():
    outcomes = [table(("a", 10), ("b", 9), ("c", 8), ("d", 3)), table(("e", 10), ("f", 7), ("g", 3))]
    lines = rank("abcdefg", (), outcomes, 4)
    assert [line.entry for line in lines] == list("eabcfgd")
    assert [line.ahead_by for line in lines] == [
        "share",
        "score",
        "points",
        "points",
        "points",
        "share",
        None,
    ]
    assert (lines[0].share, lines[1].share) == (Fraction(1, 2), Fraction(1, 3))


def test_a_bots_points_count_for_the_table_but_not_for_the_player_who_left():
    finishes = [Finish("a", 1, 6, False), Finish("b", 2, 4, False), Finish("c", 3, 10, True)]
    assert [(line.points, line.share) for line in rank("abc", (), [Outcome(finishes)], 4)] == [
        *[(6, Fraction(3, 10)), (4, Fraction(1, 5)), (0, 0)]
    ]


def test_a_shared_first_place_shares_the_win():
    outcome = Outcome([Finish("a", 1, 0, False), Finish("b", 1, 0, False)])
    assert [(line.score, line.rank) for line in rank("ab", (), [outcome], 2)] == [(0.5, 1), (0.5, 1)]


def test_the_final_decides_the_top_places_and_leaves_the_tie_breaks_alone():
    rounds = [table("a", "c"), table("b", "d"), table("a", "b"), table("c", "d")]
    before, after = (rank("abcd", (), rounds + extra, 2) for extra in ([], [table("b", "a", final=True)]))
    assert summary(after) == [("b", 1, "final"), ("a", 2, "final"), ("c", 3, "score"), ("d", 4, None)]
    assert after[0].score == 2
    assert {line.entry: line.opponents for line in before} == {line.entry: line.opponents for line in after}


def test_a_removed_player_is_last_and_their_opponents_lose_nothing():
    lines = rank("abc", {"a"}, [table("a", "b"), table("c")], 2)
    assert summary(lines) == [("c", 1, "score"), ("b", 2, "removed"), ("a", 3, None)]
    assert lines[1].opponents == 1


def test_every_table_gives_one_win_and_a_rank_counts_those_ahead():
    random = Random(5)
    for _ in range(50):
        entries, outcomes = list(range(4 * random.randint(1, 6))), []
        for _ in range(3):
            seated = [(entry, random.randint(2, 4)) for entry in random.sample(entries, len(entries))]
            outcomes += [table(*seated[start : start + 4]) for start in range(0, len(entries), 4)]
        lines = rank(entries, (), outcomes, 4)
        assert sum(line.score for line in lines) == sum(line.share for line in lines) == len(outcomes)
        merits = [(line.score, line.points, line.share) for line in lines]
        assert [line.rank for line in lines] == [1 + sum(other > own for other in merits) for own in merits]
