"""Decides which HTTP requests run now, which wait, and which are refused. It lives on the event loop."""

import asyncio
import math
from collections import Counter, deque
from dataclasses import dataclass, field

from config.http.budget import Budgets, Caller

RUNNING = 2
"""Each running request competes for the GIL with the event loop, which carries the sockets' moves."""
RUNNING_WITH_MOVES = 4
HEAVY_CALLER_SECONDS = 0.5
"""A caller who has spent this much of their budget runs one request at a time."""
THREADS = 128
"""Requests that only wait, as for a child process, do not count as running. But each has a thread."""
THREADS_KEPT_FOR_MOVES = 8
QUEUED = 1000
QUEUED_A_CALLER = 200
QUEUE_SECONDS = 20
RETRY_SECONDS = 3


class Refused(Exception):
    def __init__(self, *, own_fault: bool, wait: float = 0) -> None:
        self.own_fault = own_fault
        """The caller asks for more than their share. Otherwise the site as a whole is too busy."""
        self.wait = max(math.ceil(wait), RETRY_SECONDS)


@dataclass(eq=False)
class Ticket:
    caller: Caller
    arrived: float
    admitted: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Gate:
    def __init__(self) -> None:
        self.budgets = Budgets()
        self._running: Counter[Caller] = Counter()
        self._threads: Counter[Caller] = Counter()
        self._queues: dict[Caller, deque[Ticket]] = {}
        self._queued: Counter[bool] = Counter()
        """Moves are counted apart, so that a queue full of pages refuses none of them."""
        self._timer: asyncio.TimerHandle | None = None

    @property
    def running(self) -> int:
        return self._running.total()

    @property
    def queued(self) -> int:
        return self._queued.total()

    async def enter(self, caller: Caller, gone: asyncio.Future[None], *, may_refuse: bool = True) -> bool:
        """Wait for the caller's turn, which `leave` must end. Return `False` if the client goes first."""
        now = _now()
        if may_refuse:
            self._check_room(caller, now)
        ticket = Ticket(caller, now)
        self._queues.setdefault(caller, deque()).append(ticket)
        self._queued[caller.moving] += 1
        self._admit()
        try:
            if not ticket.admitted.done():
                patience = QUEUE_SECONDS if may_refuse else None
                await asyncio.wait([ticket.admitted, gone], timeout=patience, return_when="FIRST_COMPLETED")
        except asyncio.CancelledError:
            self._withdraw(ticket)
            raise
        if ticket.admitted.done() and not gone.done():
            return True
        self._withdraw(ticket)
        if gone.done():
            return False
        wait = self.budgets.wait_of(caller, _now())
        fills_queue = 2 * len(self._queues.get(caller, ())) > self.queued
        raise Refused(own_fault=wait > 0 or fills_queue, wait=wait)

    def leave(self, caller: Caller) -> None:
        self._threads -= Counter([caller])
        self.pause(caller)

    def pause(self, caller: Caller) -> None:
        """A request that was running only waits now."""
        self._running -= Counter([caller])
        self._admit()

    def resume(self, caller: Caller) -> None:
        """It goes on at once, even past the bound, because it may hold a lock that the others wait for."""
        self._running[caller] += 1

    def _check_room(self, caller: Caller, now: float) -> None:
        wait = self.budgets.wait_of(caller, now)
        if wait > QUEUE_SECONDS or len(self._queues.get(caller, ())) >= QUEUED_A_CALLER:
            raise Refused(own_fault=True, wait=wait)
        if self._queued[caller.moving] >= QUEUED:
            raise Refused(own_fault=False)

    def _withdraw(self, ticket: Ticket) -> None:
        if ticket.admitted.done():
            self.leave(ticket.caller)
        else:
            self._unqueue(ticket)

    def _unqueue(self, ticket: Ticket) -> None:
        self._queues[ticket.caller].remove(ticket)
        self._queued[ticket.caller.moving] -= 1
        if not self._queues[ticket.caller]:
            del self._queues[ticket.caller]

    def _admit(self) -> None:
        while ticket := self._next_ticket():
            self._unqueue(ticket)
            self._running[ticket.caller] += 1
            self._threads[ticket.caller] += 1
            ticket.admitted.set_result(None)

    def _next_ticket(self) -> Ticket | None:
        now, threads = _now(), self._threads.total()
        if self.running >= RUNNING_WITH_MOVES or threads >= THREADS:
            return None
        only_moves = self.running >= RUNNING or threads >= THREADS - THREADS_KEPT_FOR_MOVES
        if only_moves and not self._queued[True]:
            return None
        waits = {
            queue[0]: self.budgets.wait_of(caller, now)
            for caller, queue in self._queues.items()
            if (caller.moving or not only_moves) and self._may_have_more(caller, now)
        }
        ready = [ticket for ticket, wait in waits.items() if not wait]
        if waits and not ready:
            self._admit_after(min(waits.values()))
        return min(ready, key=self._rank, default=None)

    def _may_have_more(self, caller: Caller, now: float) -> bool:
        if self._running[caller] and self.budgets.spent_by(caller, now) > HEAVY_CALLER_SECONDS:
            return False
        return self._threads[caller] < caller.allowance.threads

    def _rank(self, ticket: Ticket) -> tuple[bool, int, float]:
        """Moves go first, then callers with nothing running, then those who have lately used the least."""
        caller = ticket.caller
        return not caller.moving, self._threads[caller], max(ticket.arrived, self.budgets.full_at(caller))

    def _admit_after(self, seconds: float) -> None:
        # A timer that is set already may be for another caller, so only a sooner one replaces it.
        if self._timer and self._timer.when() <= _now() + seconds:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds + 0.002, self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self._admit()


def _now() -> float:
    return asyncio.get_running_loop().time()
