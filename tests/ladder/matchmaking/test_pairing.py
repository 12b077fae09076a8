from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from ladder.matchmaking.pairing import PATIENCE_SECONDS, Candidate, allowed_gap, form_groups

queues = st.lists(st.tuples(st.integers(800, 2400), st.integers(0, 90)), max_size=12).map(
    lambda rows: [Candidate(number, *row) for number, row in enumerate(rows)]
)
blocks = st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=15)
seat_counts = st.sampled_from([(2,), (3, 4)])


@settings(derandomize=True, deadline=None)
@given(queues, seat_counts, blocks)
def test_groups_keep_every_rule(candidates, counts, blocked):
    groups = list(form_groups(candidates, counts, blocked))
    seated = [candidate for group in groups for candidate in group]
    assert len(seated) == len(set(seated))
    for group in groups:
        longest = max(candidate.waited for candidate in group)
        assert len(group) == max(counts) or (len(group) in counts and longest >= PATIENCE_SECONDS)
        assert not blocked & set(permutations([candidate.user_id for candidate in group], 2))
        assert all(abs(candidate.rating - group[0].rating) <= allowed_gap(longest) for candidate in group)


@settings(derandomize=True, deadline=None)
@given(queues, seat_counts)
def test_after_a_minute_nobody_waits_who_could_play(candidates, counts):
    patient = [candidate._replace(waited=PATIENCE_SECONDS) for candidate in candidates]
    assert len(patient) - sum(map(len, form_groups(patient, counts))) < min(counts)


def test_the_closest_meet_first_and_of_equals_the_longest_waiting():
    candidates = [Candidate(*row) for row in [(0, 1400, 99), (1, 1500, 70), (2, 1510, 70), (3, 1700, 70)]]
    assert [{candidate.user_id for candidate in group} for group in form_groups(candidates, (2,))] == [
        {1, 2},
        {0, 3},
    ]
    equals = [Candidate(number, 1500, waited) for number, waited in enumerate([1, 9, 5])]
    assert list(form_groups(equals, (2,))) == [[equals[1], equals[2]]]
