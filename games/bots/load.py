"""Lowers the effort of bots that search while the site is busy, so that people need not wait for them.

It keeps no state, so the effort is back up as soon as the queues are short.
"""

from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from django.core.cache import cache
from redis import RedisError

from games import background
from games.bots import process_pool
from games.core.effort import LOWER_EFFORTS
from games.matches import site_time

Work = Literal["turn", "hint"]
FULL_EFFORT = 1.0


class Step(NamedTuple):
    """The effort for work that has waited so many `seconds`, or while so many `jobs` wait."""

    effort: float
    seconds: float
    jobs: int


# Either measure alone has a blind spot: site time stands still on an overloaded site,
# and a queue's length leaves out the tasks that a cluster's workers have reserved.
_LEAST, _LOW, _HALF = LOWER_EFFORTS
STEPS = (Step(_LEAST, seconds=3, jobs=16), Step(_LOW, seconds=2, jobs=8), Step(_HALF, seconds=1, jobs=4))


def effort_for(*, seconds: float, jobs: int) -> float:
    return next((step.effort for step in STEPS if seconds >= step.seconds or jobs >= step.jobs), FULL_EFFORT)


def effort_for_turn(called_at: float) -> float:
    """For the moves of one task, which was called at that site time."""
    jobs = background.queue_length(background.BOTS)
    return _counted("turn", effort_for(seconds=site_time.now() - called_at, jobs=jobs))


def effort_for_hint() -> float:
    """Waiting bot turns count too, because they may need the same cores."""
    jobs = process_pool.HINTS.waiting + background.queue_length(background.BOTS)
    return _counted("hint", effort_for(seconds=0, jobs=jobs))


def effort_counts() -> dict[tuple[Work, float], int]:
    """How often each effort was chosen, by all processes. It is empty while the cache is down."""
    efforts = (FULL_EFFORT, *(step.effort for step in STEPS))
    keys = {(work, effort): _key(work, effort) for work in get_args(Work) for effort in efforts}
    try:
        stored = cache.get_many(keys.values())
    except RedisError:
        return {}
    return {labels: stored.get(key, 0) for labels, key in keys.items()}


def _counted(work: Work, effort: float) -> float:
    # The counts are in the shared cache, because a cluster's workers serve no metrics of their own.
    with suppress(RedisError, ValueError):  # `incr` raises the latter if the key has just been lost.
        if not cache.add(_key(work, effort), 1, timeout=None):
            cache.incr(_key(work, effort))
    return effort


def _key(work: Work, effort: float) -> str:
    return f"effort:{work}:{effort:g}"
