"""Moves that arrive while others are being stored wait, and are then stored together.

A commit, a statement and a switch of threads each cost more than judging a move. Sharing them makes each move
cheaper the busier the process is. A socket sends one move at a time, so at most one waits for each socket.
"""

import asyncio
import time
from functools import partial

from games.matches import deadlines, fast_path
from games.matches.fast_path import PendingMove
from games.models import Match
from games.realtime import database_threads

MAX_BATCH = 50
GATHER_SECONDS = 0.015
"""Batches begin at least this far apart, unless a full one waits. A move that comes alone goes at once."""

Waiting = tuple[PendingMove, asyncio.Future[Match | None]]


class MoveBatcher:
    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
        self._task: asyncio.Task[None] | None = None
        self._arrivals: dict[object, float] = {}
        """When each move that is not stored yet came, oldest first."""

    def longest_wait(self) -> float:
        now = time.monotonic()
        return now - next(iter(self._arrivals.values()), now)

    async def store(self, move: PendingMove) -> Match:
        """Does what `actions.store_move` does, but shares the fast path's commit with other moves."""
        result: asyncio.Future[Match | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, result))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._store_waiting_moves())
        self._arrivals[result] = time.monotonic()
        try:
            stored = await result
        finally:
            del self._arrivals[result]
        return stored or await database_threads.run(
            database_threads.MOVES, partial(deadlines.change, move.match_id, move.edit)
        )

    async def _store_waiting_moves(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            began = time.monotonic()
            await self._store_batch(batch)
            if len(self._waiting) < MAX_BATCH:
                await asyncio.sleep(began + GATHER_SECONDS - time.monotonic())

    async def _store_batch(self, batch: list[Waiting]) -> None:
        work = partial(fast_path.try_moves, [move for move, _ in batch])
        try:
            matches = await database_threads.run(database_threads.MOVES, work)
        except Exception as error:
            for _, result in batch:
                if not result.done():
                    result.set_exception(error)
        else:
            for (_, result), match in zip(batch, matches, strict=True):
                if not result.done():
                    result.set_result(match)


move_batcher = MoveBatcher()
