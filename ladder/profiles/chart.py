"""The geometry of a rating chart. Coordinates are percentages of the plot, so it fits any width."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.compiled_queries import compiled_query
from ladder.models import LedgerEntry, Rating

CHART_GAMES = 100
MAX_STEPS = 4
STEPS = (25, 50, 100, 200, 500, 1000)


class Gridline(NamedTuple):
    value: int
    y: str


class Chart(NamedTuple):
    values: Sequence[int]
    points: str
    gridlines: list[Gridline]
    last_y: str

    @property
    def games(self) -> int:
        return len(self.values) - 1

    @property
    def best(self) -> int:
        return max(self.values)


def history_of(rating: Rating) -> list[int]:
    """Return the rating before the latest matches and after each of them, leaving out annulled ones."""
    steps_back = (-change for change in _latest_changes(rating.pk))
    return list(accumulate(steps_back, initial=rating.value))[::-1]


@compiled_query
def _latest_changes(rating_id: int) -> QuerySet[LedgerEntry, int]:
    latest = LedgerEntry.objects.filter(rating=rating_id, annulled=False).order_by("-made_at")
    return latest.values_list("change", flat=True)[:CHART_GAMES]


def chart_of(values: Sequence[int]) -> Chart | None:
    if len(values) < 2:
        return None
    step = next((step for step in STEPS if step * MAX_STEPS >= max(values) - min(values)), STEPS[-1])
    low, high = (min(values) - 1) // step * step, math.ceil((max(values) + 1) / step) * step

    def y(value: int) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    points = " ".join(f"{100 * game / (len(values) - 1):.1f},{y(value)}" for game, value in enumerate(values))
    return Chart(values, points, [Gridline(at, y(at)) for at in range(low, high + 1, step)], y(values[-1]))
