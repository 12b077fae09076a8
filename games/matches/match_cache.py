"""The running matches that this process used last, so that the fast path need not read them again.

An entry may be out of date. That is safe, because every write checks the revision.
"""

import threading
from collections import OrderedDict

from games.models import Match, Status

MAX_MATCHES = 3000

_matches: OrderedDict[str, Match] = OrderedDict()
_lock = threading.Lock()


def get(match_id: str) -> Match | None:
    return _matches.get(match_id)


def put(match: Match) -> None:
    """The match must be committed, and must not be changed afterwards."""
    with _lock:
        _matches.pop(match.id, None)
        if match.status == Status.RUNNING:
            _matches[match.id] = match
            if len(_matches) > MAX_MATCHES:
                _matches.popitem(last=False)
