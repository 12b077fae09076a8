"""A caller's only waiting review goes before the further reviews of those who have asked for several.

The order is kept in the cache without locks. If an entry is lost, its review waits for its own task.
"""

from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

MOST_WAITING_FURTHER = 30
"""The rest of the queue is kept for callers who have no review waiting."""
MOST_LET_PAST = 5
"""In one task, which must still end within its time limit."""
KEPT_SECONDS = 600
_FIRST_KEY = "reviews:first"


def latest_asked_by(asker: object) -> str | None:
    """The match whose review this caller asked for last."""
    try:
        match_id: str | None = cache.get(_latest_key(asker))
    except RedisError:
        return None
    return match_id


def note_request(asker: object, match_id: str, is_first: bool) -> None:
    with suppress(RedisError):
        cache.set(_latest_key(asker), match_id, KEPT_SECONDS)
        if is_first:
            cache.set(_FIRST_KEY, [*cache.get(_FIRST_KEY, []), match_id], KEPT_SECONDS)


def take_those_ahead(match_id: str) -> list[str]:
    """The reviews to write before this one, whose task has begun. Their own tasks will find them done."""
    first: list[str] = cache.get(_FIRST_KEY, [])
    ahead = [] if match_id in first else first[:MOST_LET_PAST]
    if first:
        cache.set(_FIRST_KEY, [other for other in first if other not in (match_id, *ahead)], KEPT_SECONDS)
    return ahead


def _latest_key(asker: object) -> str:
    return f"reviews:latest-of:{asker}"
