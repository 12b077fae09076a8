"""Lets sockets in at the rate that this process can serve, those whose turn it is first.

A socket waits until its user is known, and then for its first frame. Both are done in batches, which share
their queries, so each socket costs less the more of them wait. Later snapshots join the same queue.
"""

import asyncio
import heapq
import itertools
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import Protocol, TypeVar

import orjson

from games.models import Seat, Status
from games.realtime import database_threads
from games.realtime.database_threads import OUTAGES
from games.realtime.hub import hub
from games.realtime.identity import Caller, Identity, identify
from games.realtime.snapshot_limit import SnapshotLimit
from games.realtime.snapshots import Snapshot, Viewer, read_snapshots

log = logging.getLogger(__name__)

MAX_WAITING = 20_000
IDENTIFY_BATCH = 200
SNAPSHOT_BATCH = 40
PATIENCE_SECONDS = 1.5
"""While a player waits for longer than this, to get in or for a move to be stored, clocks stand still."""
RETRY_SECONDS = 0.5

Result = TypeVar("Result")


class Priority(IntEnum):
    TO_ACT = 0
    SEATED = 1
    OTHER = 2


class Waiter(Protocol):
    caller: Caller
    user_id: int | None
    counted_as: object
    """Whose limits apply: the user's, or for a visitor the address's."""
    match_id: str
    """Empty for a socket that follows no match."""
    since: int

    def identified(self, identity: Identity) -> bool:
        """Returns `False` if the socket is refused."""

    def prepare(self) -> None:
        """Join the groups whose messages must not be missed from the first frame on."""

    def serve(self, snapshot: Snapshot | Exception | None) -> None: ...

    def put(self, frame: str | int) -> None: ...


class Admission:
    def __init__(self) -> None:
        self._since: dict[Waiter, float] = {}
        """Everybody who waits for the site, rather than for their own limit, in order of arrival."""
        self._unidentified: dict[Waiter, None] = {}
        self._identified: dict[Waiter, Priority] = {}
        self._limit = SnapshotLimit()
        self._has_work = asyncio.Event()

    def __len__(self) -> int:
        return len(self._since)

    def __iter__(self) -> Iterator[Waiter]:
        return iter(self._since)

    def add(self, socket: Waiter) -> None:
        self._since[socket] = time.monotonic()
        self._unidentified[socket] = None
        self._has_work.set()

    def add_again(self, socket: Waiter, priority: Priority) -> None:
        """For a socket that is in, but may have missed something."""
        if socket not in self._since:
            self._queue(socket, priority)

    def remove(self, socket: Waiter) -> None:
        for waiting in (self._since, self._unidentified, self._identified):
            waiting.pop(socket, None)
        self._limit.forget(socket.counted_as, socket)

    def is_postponed(self, socket: Waiter) -> bool:
        return self._limit.is_postponed(socket.counted_as, socket)

    def is_late(self, socket: Waiter) -> bool:
        return socket in self._since and time.monotonic() - self._since[socket] > PATIENCE_SECONDS

    def is_behind(self) -> bool:
        return any(map(self.is_late, itertools.islice(self._since, 1)))

    def keeps_players_waiting(self) -> bool:
        late = itertools.takewhile(self.is_late, self._since)
        return any(socket.match_id and self._identified.get(socket) != Priority.OTHER for socket in late)

    async def keep_admitting(self) -> None:
        while True:
            await self._has_work.wait()
            # One batch of each in turn, so that new arrivals cannot starve those who came before.
            arrivals = heapq.nsmallest(IDENTIFY_BATCH, self._unidentified, key=lambda new: not new.match_id)
            await self._attempt(self._identify, arrivals)
            await self._attempt(self._serve, self._next_to_serve())
            if not self._since:
                self._has_work.clear()

    async def _attempt(self, step: Callable[[list[Waiter]], Awaitable[None]], batch: list[Waiter]) -> None:
        try:
            if batch:
                await step(batch)
        except OUTAGES:
            await asyncio.sleep(RETRY_SECONDS)  # They keep their places. The heartbeat logs the outage.
        except Exception as error:
            log.exception("Could not let sockets in.")
            for socket in self._still_waiting(batch):
                self.remove(socket)
                socket.serve(error)

    async def _identify(self, batch: list[Waiter]) -> None:
        identities = await _read(partial(identify, [socket.caller for socket in batch], mark_online=True))
        # With no queue, the order is not worth a query.
        ranked = len(self) > SNAPSHOT_BATCH
        seats = await _read(partial(_rank_seats, {socket.match_id for socket in batch})) if ranked else {}
        for socket, identity in zip(batch, identities, strict=True):
            if socket not in self._since:
                continue
            del self._unidentified[socket]
            if not socket.identified(identity):
                self.remove(socket)
            elif socket.match_id and socket.user_id and not ranked:
                self._queue(socket, Priority.SEATED)
            else:
                self._queue(socket, seats.get((socket.match_id, socket.user_id), Priority.OTHER))

    def _queue(self, socket: Waiter, priority: Priority) -> None:
        def join() -> None:
            self._since.setdefault(socket, time.monotonic())
            self._identified[socket] = priority
            self._has_work.set()

        if socket.match_id and self._limit.postpones(socket.counted_as, socket, join):
            self._since.pop(socket, None)
        else:
            join()

    def _next_to_serve(self) -> list[Waiter]:
        first = heapq.nsmallest(SNAPSHOT_BATCH, self._identified, key=self._identified.__getitem__)
        # Reading a match is most of the cost, so its other players come along.
        matches = {socket.match_id for socket in first}
        players = (
            s for s, rank in self._identified.items() if rank < Priority.OTHER and s.match_id in matches
        )
        return list(dict.fromkeys([*first, *itertools.islice(players, 4 * SNAPSHOT_BATCH)]))

    async def _serve(self, batch: list[Waiter]) -> None:
        for socket in batch:
            socket.prepare()
        await hub.subscribed()
        wanted = {_viewer(socket) for socket in batch if socket.match_id}
        snapshots = await _read(partial(read_snapshots, wanted)) if wanted else {}
        for socket in self._still_waiting(batch):
            self.remove(socket)
            socket.serve(snapshots.get(_viewer(socket)))

    def _still_waiting(self, batch: Sequence[Waiter]) -> list[Waiter]:
        return [socket for socket in batch if socket in self._since]


def _viewer(socket: Waiter) -> Viewer:
    return Viewer(socket.match_id, socket.user_id, socket.since)


def _read(work: Callable[[], Result]) -> Awaitable[Result]:
    return database_threads.run(database_threads.READS, work)


def _rank_seats(match_ids: set[str]) -> dict[tuple[str, int | None], Priority]:
    seats = Seat.objects.filter(
        match__in=match_ids, match__status=Status.RUNNING, user__isnull=False, left=""
    )
    rows = seats.values_list("match_id", "user_id", "number", "match__seat_clocks")
    return {
        (match_id, user_id): Priority.TO_ACT if orjson.loads(clocks)[number]["to_act"] else Priority.SEATED
        for match_id, user_id, number, clocks in rows
    }


admission = Admission()
