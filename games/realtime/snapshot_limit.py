"""Spaces out the snapshots of a caller who asks for very many, by `sync` or by connecting.

Otherwise one person could keep the process busy with them, and the queue for admission full.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

SNAPSHOTS_A_SECOND = 20
BURST = 40


class SnapshotLimit:
    def __init__(self) -> None:
        self._full_at: OrderedDict[object, float] = OrderedDict()
        """A token bucket for each caller, kept as the time at which it will be full again."""
        self._postponed: dict[object, dict[object, Callable[[], None]]] = {}
        """Each caller's sockets, in order. A timer is set for every caller in here."""

    def postpones(self, caller: object, socket: object, later: Callable[[], None]) -> bool:
        """Counts a snapshot if the caller may have one now. If not, `later` is called once they may."""
        if caller not in self._postponed:
            if self._take(caller):
                return False
            self._postponed[caller] = {}
            self._set_timer(caller)
        self._postponed[caller][socket] = later
        return True

    def is_postponed(self, caller: object, socket: object) -> bool:
        return socket in self._postponed.get(caller, ())

    def forget(self, caller: object, socket: object) -> None:
        self._postponed.get(caller, {}).pop(socket, None)

    def _take(self, caller: object) -> bool:
        now = time.monotonic()
        while next(iter(self._full_at.values()), now) < now:
            self._full_at.popitem(last=False)
        full_at = max(self._full_at.get(caller, now), now)
        if (full_at - now) * SNAPSHOTS_A_SECOND > BURST - 1:
            return False
        self._full_at[caller] = full_at + 1 / SNAPSHOTS_A_SECOND
        self._full_at.move_to_end(caller)
        return True

    def _set_timer(self, caller: object) -> None:
        asyncio.get_running_loop().call_later(1 / SNAPSHOTS_A_SECOND, self._release, caller)

    def _release(self, caller: object) -> None:
        sockets = self._postponed[caller]
        while sockets and self._take(caller):
            sockets.pop(next(iter(sockets)))()
        if sockets:
            self._set_timer(caller)
        else:
            del self._postponed[caller]
