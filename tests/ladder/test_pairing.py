from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from ladder.pairing import PATIENCE_SECONDS, Waiter, allowed_gap, form_tables

queues = st.lists(st.tuples(st.integers(800, 2400), st.integers(0, 90)), max_size=12).map(
    lambda rows: [Waiter(number, *row) for number, row in enumerate(rows)]
)
blocks = st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=15)
seat_counts = st.sampled_from([(2,), (3, 4)])


@settings(derandomize=True, deadline=None)
@given(queues, seat_counts, blocks)
def test_tables_keep_every_rule(waiters, counts, blocked):
    tables = list(form_tables(waiters, counts, blocked))
    seated = [waiter for table in tables for waiter in table]
    assert len(seated) == len(set(seated))
    for table in tables:
        longest = max(waiter.waited for waiter in table)
        assert len(table) == max(counts) or (len(table) in counts and longest >= PATIENCE_SECONDS)
        assert not blocked & set(permutations([waiter.user_id for waiter in table], 2))
        assert all(abs(waiter.rating - table[0].rating) <= allowed_gap(longest) for waiter in table)


@settings(derandomize=True, deadline=None)
@given(queues, seat_counts)
def test_after_a_minute_nobody_waits_who_could_play(waiters, counts):
    patient = [waiter._replace(waited=PATIENCE_SECONDS) for waiter in waiters]
    assert len(patient) - sum(map(len, form_tables(patient, counts))) < min(counts)


def test_the_closest_meet_first_and_of_equals_the_longest_waiting():
    waiters = [Waiter(*row) for row in [(0, 1400, 99), (1, 1500, 70), (2, 1510, 70), (3, 1700, 70)]]
    assert [{waiter.user_id for waiter in table} for table in form_tables(waiters, (2,))] == [{1, 2}, {0, 3}]
    equals = [Waiter(number, 1500, waited) for number, waited in enumerate([1, 9, 5])]
    assert list(form_tables(equals, (2,))) == [[equals[1], equals[2]]]
