import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder.ratings.elo import Finisher, changes

finishers = st.lists(
    st.builds(Finisher, st.integers(0, 3500), st.integers(0, 20), st.integers(1, 4)), min_size=2, max_size=4
)
pairs = st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=2)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ([(1500, 0, 1), (1500, 9, 2)], [20, -20]),
        ([(1500, 10, 1), (1500, 10, 2)], [10, -10]),
        ([(1900, 10, 1), (1500, 10, 2)], [2, -2]),
        ([(1900, 10, 2), (1500, 0, 1)], [-18, 36]),
        ([(1700, 10, 1), (1500, 10, 1)], [-5, 5]),
        ([(1500, 0, 1), (1500, 0, 2), (1500, 0, 3)], [20, 0, -20]),
        ([(1500, 0, 2), (1500, 0, 1), (1500, 0, 2), (1500, 0, 4)], [0, 20, 0, -20]),
    ],
)
def test_worked_examples(table, expected):
    assert changes([Finisher(*row) for row in table]) == expected


@settings(derandomize=True, deadline=None)
@given(finishers, pairs)
def test_first_alone_never_loses_and_last_alone_never_gains(table, unpaid):
    places = [finisher.place for finisher in table]
    for place, change in zip(places, changes(table, unpaid), strict=True):
        assert abs(change) <= 40
        if places.count(place) == 1 and place == min(places):
            assert change >= 0
        if places.count(place) == 1 and place == max(places):
            assert change <= 0


@settings(derandomize=True, deadline=None)
@given(finishers, pairs)
def test_with_one_k_only_rounding_makes_or_loses_points(table, unpaid):
    moved = changes([finisher._replace(games=10) for finisher in table], unpaid)
    assert abs(sum(moved)) <= (0 if len(table) == 2 else len(table) / 2)
