import pytest

from tests.games.conftest import queued, wall  # noqa: F401
from tests.tournaments.event import Event


@pytest.fixture
def event(api, wall, queued):  # noqa: F811
    """`event(4, rounds=2)` is a league of Ravens that four players have entered."""
    return lambda players=0, **settings: Event(api, wall, players, **settings)
